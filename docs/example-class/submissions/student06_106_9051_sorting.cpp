class Solution {
public:
    vector<int> sortNumbers(vector<int>& nums) {
        // Each round moves the smallest of the rest to the front. No sort() here.
        for (auto rest = nums.begin(); rest != nums.end(); ++rest) {
            iter_swap(rest, min_element(rest, nums.end()));
        }
        return nums;
    }
};
