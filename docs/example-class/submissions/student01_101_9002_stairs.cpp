class Solution {
public:
    long long countWays(int steps) {
        vector<long long> ways{1, 1, 2};
        for (int i = 3; i <= steps; ++i) {
            ways.push_back(ways[i - 1] + ways[i - 2] + ways[i - 3]);
        }
        return ways[steps];
    }
};
