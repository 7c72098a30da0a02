// In place, with the check written inside the recursion as one loop over the earlier rows.
// Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n) a square, as with three loops.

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
            boolean safe = true;
            for (int up = 1; up <= row && safe; up++) {
                char[] above = board[row - up];
                safe = above[col] != 'Q' && (col - up < 0 || above[col - up] != 'Q') &&
                       (col + up >= n || above[col + up] != 'Q');
            }
            if (safe) {
                board[row][col] = 'Q';
                place(row + 1);
                board[row][col] = '.';
            }
        }
    }

    private void keepBoard() {
        List<String> rows = new ArrayList<>(board.length);
        for (char[] row : board) {
            rows.add(new String(row));
        }
        boards.add(rows);
    }
}
