class Solution {
public:
    vector<int> sortNumbers(vector<int>& nums) {
        set<int> ordered(nums.begin(), nums.end());
        return vector<int>(ordered.begin(), ordered.end());
    }
};
