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
        place(0, (1 << n) - 1, 0, 0);
        return boards;
    }

    private void place(int row, int openColumns, int rightward, int leftward) {
        if (openColumns == 0) {
            keepBoard();
            return;
        }
        for (int free = openColumns & ~(rightward | leftward); free != 0; free &= free - 1) {
            int queen = Integer.lowestOneBit(free);
            int col = Integer.numberOfTrailingZeros(queen);
            board[row][col] = 'Q';
            place(row + 1, openColumns ^ queen, (rightward | queen) << 1, (leftward | queen) >>> 1);
            board[row][col] = '.';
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
