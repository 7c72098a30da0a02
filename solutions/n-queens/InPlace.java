// Backtracking on one board: place a queen, explore the rows below, take the queen back.
// Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n) a square.

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

class Solution {
    private final List<List<String>> boards = new ArrayList<>();
    private char[][] board;

    public List<List<String>> solveNQueens(int n) {
        board = new char[n][n];
        for (char[] row : board) {
            Arrays.fill(row, '.');
        }
        place(0);
        return boards;
    }

    private void place(int row) {
        int n = board.length;
        if (row == n) {
            keepBoard();
            return;
        }
        for (int col = 0; col < n; col++) {
            if (isSafe(row, col)) {
                board[row][col] = 'Q';
                place(row + 1);
                board[row][col] = '.';
            }
        }
    }

    private boolean isSafe(int row, int col) {
        for (int r = 0; r < row; ++r) {
            if (board[r][col] == 'Q') {
                return false;
            }
        }
        for (int r = row - 1, c = col - 1; r >= 0 && c >= 0; --r, --c) {
            if (board[r][c] == 'Q') {
                return false;
            }
        }
        for (int r = row - 1, c = col + 1; r >= 0 && c < board.length; --r, ++c) {
            if (board[r][c] == 'Q') {
                return false;
            }
        }
        return true;
    }

    private void keepBoard() {
        List<String> rows = new ArrayList<>(board.length);
        for (char[] row : board) {
            rows.add(new String(row));
        }
        boards.add(rows);
    }
}
