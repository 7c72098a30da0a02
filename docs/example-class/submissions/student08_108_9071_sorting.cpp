class Solution {
public:
    vector<int> sortNumbers(vector<int>& nums) {
        for (bool moved = true; moved;) {
            moved = false
            for (size_t i = 1; i < nums.size(); ++i) {
                if (nums[i] < nums[i - 1]) {
                    swap(nums[i], nums[i - 1]);
                    moved = true;
                }
            }
        }
        return nums;
    }
};
