class Solution:
    def sortNumbers(self, nums):
        if not nums:
            return []
        pivot = nums[0]
        return (self.sortNumbers([x for x in nums if x < pivot]) + [x for x in nums if x == pivot]
                + self.sortNumbers([x for x in nums if x > pivot]))

    @cache
    def countWays(self, steps):
        if steps < 0:
            return 0
        return 1 if steps == 0 else sum(self.countWays(steps - stride) for stride in (1, 2, 3))


if __name__ == "__main__":
    assert Solution().sortNumbers([2, 3, 1]) == sorted([2, 3, 1])
