# In place, with the check written inside the recursion as one loop over the earlier rows.
# Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
# tests n squares, at O(n) a square. Python does not inline functions, so here a call really is
# saved.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [["."] * n for _ in range(n)]

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(squares) for squares in board])
                return
            for col in range(n):
                for up in range(1, row + 1):
                    above = board[row - up]
                    if (above[col] == "Q" or (col >= up and above[col - up] == "Q")
                            or (col + up < n and above[col + up] == "Q")):
                        break
                else:
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."

        place(0)
        return boards
