class Solution:
    def solveNQueens(self, n):
        return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in permutations(range(n))
                if len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n]
