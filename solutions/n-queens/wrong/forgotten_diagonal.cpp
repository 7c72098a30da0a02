// The check looks up the column and up to the left, but never up to the right.
// judge: expect WA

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
        return true;
    }
};
