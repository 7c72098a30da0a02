class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        vector<vector<string>> boards;
        vector<int> columns(n);
        iota(columns.begin(), columns.end(), 0);
        do {
            bool safe = true;
            for (int a = 0; a < n && safe; ++a) {
                for (int b = a + 1; b < n && safe; ++b) {
                    safe = abs(columns[b] - columns[a]) != b - a;
                }
            }
            if (safe) {
                boards.emplace_back(n, string(n, '.'));
                for (int row = 0; row < n; ++row) {
                    boards.back()[row][columns[row]] = 'Q';
                }
            }
        } while (next_permutation(columns.begin(), columns.end()));
        return boards;
    }
};
