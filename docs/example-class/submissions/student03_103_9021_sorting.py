class Solution:
    def sortNumbers(self, nums):
        return sorted(nums)
