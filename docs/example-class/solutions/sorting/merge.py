class Solution:
    def sortNumbers(self, nums):
        if len(nums) < 2:
            return nums
        middle = len(nums) // 2
        left, right = self.sortNumbers(nums[:middle]), self.sortNumbers(nums[middle:])
        merged = []
        while left and right:
            merged.append(left.pop() if left[-1] > right[-1] else right.pop())
        return left + right + merged[::-1]
