# Backtracking on one board: place a queen, explore the rows below, take the queen back.
# Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
# tests n squares, at O(n) a square.


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        boards: list[list[str]] = []
        board = [["."] * n for _ in range(n)]

        def is_safe(row: int, col: int) -> bool:
            for r in range(row):
                if board[r][col] == "Q":
                    return False
            for up in range(1, min(row, col) + 1):
                if board[row - up][col - up] == "Q":
                    return False
            for up in range(1, min(row, n - 1 - col) + 1):
                if board[row - up][col + up] == "Q":
                    return False
            return True

        def place(row: int) -> None:
            if row == n:
                boards.append(["".join(squares) for squares in board])
                return
            for col in range(n):
                if is_safe(row, col):
                    board[row][col] = "Q"
                    place(row + 1)
                    board[row][col] = "."

        place(0)
        return boards
