class Solution:
    def countWays(self, steps):
        a, b, c = 0, 0, 1
        for _ in range(steps):
            a, b, c = b, c, a + b + c
        return c
