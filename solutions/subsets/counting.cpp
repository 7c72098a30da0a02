// No recursion: the bits of each number below 2^n say which items are in one subset.
// Cost: O(n 2^n) time, since each subset is built from nothing, and O(1) space besides the answer.

#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> all(size_t{1} << nums.size());
        for (unsigned members = 0; members < all.size(); ++members) {
            all[members].reserve(__builtin_popcount(members));
            for (unsigned left = members; left != 0; left &= left - 1) {
                all[members].push_back(nums[__builtin_ctz(left)]);
            }
        }
        return all;
    }
};
