// The recursion goes on from `from + 1`, not from after the number just taken, so numbers are
// taken twice and subsets appear in several orders.
// judge: expect WA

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
            extend(nums, from + 1, chosen, all);
            chosen.pop_back();
        }
    }
};
