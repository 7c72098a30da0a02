// Rather than test each square, go through the earlier queens once and strike out the three
// columns that each attacks in this row. What remains is the list of places to try.
// Cost: O(n n! + S n^2) time for S boards, and O(n^2) space besides the answer. The search makes
// O(n!) calls. Each takes O(n) for its whole row, and allocates a list that it holds until it
// returns.

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<int> queens; // the column of the queen in each row so far
        place(n, queens, boards);
        return boards;
    }

private:
    static void place(int n, vector<int>& queens, vector<vector<string>>& boards) {
        if (static_cast<int>(queens.size()) == n) {
            vector<string>& board = boards.emplace_back(n, string(n, '.'));
            for (int row = 0; row < n; ++row) {
                board[row][queens[row]] = 'Q';
            }
            return;
        }
        for (const int col : freeColumns(n, queens)) {
            queens.push_back(col);
            place(n, queens, boards);
            queens.pop_back();
        }
    }

    static vector<int> freeColumns(int n, const vector<int>& queens) {
        constexpr int struck = -1;
        vector<int> columns(n);
        iota(columns.begin(), columns.end(), 0);
        int distance = queens.size();
        for (const int queen : queens) {
            for (const int col : {queen - distance, queen, queen + distance}) {
                if (col >= 0 && col < n) {
                    columns[col] = struck;
                }
            }
            --distance;
        }
        columns.erase(remove(columns.begin(), columns.end(), struck), columns.end());
        return columns;
    }
};
