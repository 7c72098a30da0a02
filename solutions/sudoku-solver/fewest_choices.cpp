// Always fill the square with the fewest digits left, kept as bit sets for rows, columns and boxes.
// Cost: O(m 9^m) time at worst for m empty squares, and O(m) space. Choosing a square takes O(m),
// which is repaid many times over, since forced squares need no guess.

#include <vector>
using namespace std;

class Solution {
public:
    void solveSudoku(vector<vector<char>>& board) {
        for (int square = 0; square < 81; ++square) {
            if (const char cell = board[square / 9][square % 9]; cell != '.') {
                toggle(square, cell - '1');
            } else {
                empty.push_back(square);
            }
        }
        fill(board, 0);
    }

private:
    // The squares in `empty` before `done` are filled.
    bool fill(vector<vector<char>>& board, size_t done) {
        if (done == empty.size()) {
            return true;
        }
        for (size_t i = done + 1; i < empty.size(); ++i) {
            if (__builtin_popcount(choices(empty[i])) < __builtin_popcount(choices(empty[done]))) {
                swap(empty[i], empty[done]);
            }
        }
        const int square = empty[done];
        for (unsigned left = choices(square); left != 0; left &= left - 1) {
            const int digit = __builtin_ctz(left);
            toggle(square, digit);
            if (fill(board, done + 1)) {
                board[square / 9][square % 9] = '1' + digit;
                return true;
            }
            toggle(square, digit);
        }
        return false;
    }

    static int boxOf(int square) { return square / 27 * 3 + square % 9 / 3; }

    unsigned choices(int square) const {
        return 0x1FF & ~(rows[square / 9] | columns[square % 9] | boxes[boxOf(square)]);
    }

    void toggle(int square, int digit) {
        rows[square / 9] ^= 1U << digit;
        columns[square % 9] ^= 1U << digit;
        boxes[boxOf(square)] ^= 1U << digit;
    }

    unsigned rows[9] = {};
    unsigned columns[9] = {};
    unsigned boxes[9] = {};
    vector<int> empty;
};
