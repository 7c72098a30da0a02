// My own idea: try every order of the columns.
class Solution
{
public:
  vector<vector<string>> solveNQueens(int size)
  {
    vector<int> q(size);
    vector<vector<string>> result;
    iota(q.begin(), q.end(), 0);
    do
    {
      bool ok = true;
      for (int i = 0; i < size && ok; i++)
        for (int j = i + 1; j < size && ok; j++)
          ok = abs(q[j] - q[i]) != j - i;   // diagonals
      if (ok)
      {
        result.emplace_back(size, string(size, '.'));
        for (int y = 0; y < size; y++) result.back()[y][q[y]] = 'Q';
      }
    } while (next_permutation(q.begin(), q.end()));
    return result;
  }
};
