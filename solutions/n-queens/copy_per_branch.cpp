// Each branch gets its own copy of the board, so there is never a queen to take back.
// Cost: O(n^2 n!) time, and O(n^3) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n) a square, and has its own O(n^2) board, so up to n + 1 boards exist at
// once.

#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        place(vector<string>(n, string(n, '.')), 0, boards);
        return boards;
    }

private:
    static void place(const vector<string>& board, int row, vector<vector<string>>& boards) {
        const int n = board.size();
        if (row == n) {
            boards.push_back(board);
            return;
        }
        for (int col = 0; col < n; ++col) {
            if (isSafe(board, row, col)) {
                vector<string> next = board;
                next[row][col] = 'Q';
                place(next, row + 1, boards);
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
