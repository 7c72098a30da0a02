# Three bit sets say which columns of this row are attacked: from above, and along each diagonal.
# Cost: O(n! + S n) time for S boards, and O(n^2) space besides the answer. A free square takes
# O(1). The n possible rows are built once and boards share them, so keeping a board takes O(n).


class Solution:
    def solveNQueens(self, n: int) -> list[list[str]]:
        row_for = {1 << col: "." * col + "Q" + "." * (n - 1 - col) for col in range(n)}
        boards: list[list[str]] = []
        board: list[str] = []

        def place(open_columns: int, rightward: int, leftward: int) -> None:
            if not open_columns:
                boards.append(board.copy())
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
