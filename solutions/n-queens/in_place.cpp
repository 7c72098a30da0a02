// Backtracking on one board: place a queen, explore the rows below, take the queen back.
// Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n) a square. The search allocates only for the boards that it keeps.

#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<string> board(n, string(n, '.'));
        place(board, 0, boards);
        return boards;
    }

private:
    static void place(vector<string>& board, int row, vector<vector<string>>& boards) {
        const int n = board.size();
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (isSafe(board, row, col)) {
                board[row][col] = 'Q';
                place(board, row + 1, boards);
                board[row][col] = '.';
            }
        }
    }

    // Rows below `row` are still empty, so only the three lines upwards can hold an attacker.
    static bool isSafe(const vector<string>& board, int row, int col) {
        const int n = board.size();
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
        for (int r = row - 1, c = col + 1; r >= 0 && c < n; --r, ++c) {
            if (board[r][c] == 'Q') {
                return false;
            }
        }
        return true;
    }
};
