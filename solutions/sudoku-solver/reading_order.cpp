// Fill the empty squares in reading order, trying each digit that its row, column and box allow.
// Cost: O(9^m) time at worst for m empty squares, and O(1) space: the stack has one call for each
// of the 81 squares. A digit takes up to 27 comparisons, and a bad early guess is found out late.

#include <vector>
using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) { fill(board, 0); }

private:
    static bool fill(vector<vector<char>>& board, int square) {
        if (square == 81) {
            return true;
        }
        char& cell = board[square / 9][square % 9];
        if (cell != '.') {
            return fill(board, square + 1);
        }
        for (char digit = '1'; digit <= '9'; ++digit) {
            if (fits(board, square / 9, square % 9, digit)) {
                cell = digit;
                if (fill(board, square + 1)) {
                    return true;
                }
                cell = '.';
            }
        }
        return false;
    }

    static bool fits(const vector<vector<char>>& board, int row, int col, char digit) {
        for (int i = 0; i < 9; ++i) {
            if (board[row][i] == digit || board[i][col] == digit ||
                board[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] == digit) {
                return false;
            }
        }
        return true;
    }
};
