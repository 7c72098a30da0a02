class Solution:
    def countWays(self, steps):
        a, b = 0, 1
        for _ in range(steps):
            a, b = b, a + b
        return b
