#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        board.assign(n, string(n, '.'));
        allColumns = (1U << n) - 1;
        boards.clear();
        place(0, 0, 0, 0);
        return std::move(boards);
    }

private:
    void place(int row, unsigned columns, unsigned rightward, unsigned leftward) {
        if (columns == allColumns) {
            boards.push_back(board);
            return;
        }
        unsigned free = allColumns & ~(columns | rightward | leftward);
        while (free != 0) {
            const unsigned queen = free & -free; // the lowest bit that is set
            free ^= queen;
            char& square = board[row][__builtin_ctz(queen)];
            square = 'Q';
            place(row + 1, columns | queen, (rightward | queen) << 1, (leftward | queen) >> 1);
            square = '.';
        }
    }

    unsigned allColumns = 0;
    vector<string> board;
    vector<vector<string>> boards;
};
