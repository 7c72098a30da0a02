// In place, with the check written inside the recursion: one loop goes up the earlier rows and
// looks at the three squares in each that could attack.
// Cost: O(n^2 n!) time, and O(n^2) space besides the answer. The search makes O(n!) calls. Each
// tests n squares, at O(n) a square, as with three loops.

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
            bool safe = true;
            for (int up = 1; up <= row && safe; ++up) {
                const string& above = board[row - up];
                safe = above[col] != 'Q' && (col - up < 0 || above[col - up] != 'Q') &&
                       (col + up >= n || above[col + up] != 'Q');
            }
            if (safe) {
                board[row][col] = 'Q';
                place(board, row + 1, boards);
                board[row][col] = '.';
            }
        }
    }
};
