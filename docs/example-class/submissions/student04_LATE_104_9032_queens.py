class Solution:
    def solveNQueens(self, n):
        partial = [[]]
        for row in range(n):
            partial = [done + [col] for done in partial for col in range(n)
                       if all(other != col and col - other != row - r for r, other in enumerate(done))]
        return [["".join("Q" if i == col else "." for i in range(n)) for col in done] for done in partial]
