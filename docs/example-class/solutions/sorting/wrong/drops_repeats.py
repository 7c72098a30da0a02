class Solution:
    def sortNumbers(self, nums):
        return [x for x in range(-1000, 1001) if x in nums]
