# The board itself is appended, not a copy. Every entry is then the same list, and backtracking
# has emptied it by the end.
# judge: expect WA


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        row_for = {1 << col: "." * col + "Q" + "." * (n - 1 - col) for col in range(n)}
        boards: list[list[str]] = []
        board: list[str] = []

        def place(open_columns: int, rightward: int, leftward: int) -> None:
            if not open_columns:
                boards.append(board)
                return
            free = open_columns & ~(rightward | leftward)
            while free:
                queen = free & -free  # the lowest bit that is set
                free ^= queen
                board.append(row_for[queen])
                place(open_columns ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1)
                board.pop()

        place((1 << n) - 1, 0, 0)
        return boards
