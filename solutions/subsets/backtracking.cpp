// Every step of the search is a subset. Adding only later numbers reaches each subset once.
// Cost: O(n 2^n) time, nearly all of it copying the subsets out, and O(n) space besides the answer.

#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> all;
        vector<int> chosen;
        extend(nums, 0, chosen, all);
        return all;
    }

private:
    static void extend(const vector<int>& nums, size_t from, vector<int>& chosen,
                       vector<vector<int>>& all) {
        all.push_back(chosen);
        for (size_t i = from; i < nums.size(); ++i) {
            chosen.push_back(nums[i]);
            extend(nums, i + 1, chosen, all);
            chosen.pop_back();
        }
    }
};
