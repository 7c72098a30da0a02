// In place, with the most literal check there is: look at every square for a queen that attacks.
// Cost: O(n^3 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n^2) a square where O(n) would do.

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

    static bool isSafe(const vector<string>& board, int row, int col) {
        const int n = board.size();
        for (int r = 0; r < n; ++r) {
            for (int c = 0; c < n; ++c) {
                if (board[r][c] == 'Q' && (c == col || r + c == row + col || r - c == row - col)) {
                    return false;
                }
            }
        }
        return true;
    }
};
