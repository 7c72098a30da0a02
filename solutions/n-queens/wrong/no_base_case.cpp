// A full board is recorded, but nothing returns: the search goes on past the last square, for ever.
// judge: expect RE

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
    // Visits the squares in reading order, and tries each with a queen and without.
    static void place(vector<string>& board, int square, vector<vector<string>>& boards) {
        const int n = board.size();
        const int row = square / n;
        const int col = square % n;
        if (square == n * n && board[n - 1] != string(n, '.')) {
            boards.push_back(board);
        }
        if (row < n && isSafe(board, row, col)) {
            board[row][col] = 'Q';
            place(board, (row + 1) * n, boards);
            board[row][col] = '.';
        }
        if (row >= n || col + 1 < n) {
            place(board, square + 1, boards);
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
