class Solution {
    public long countWays(int steps) {
        int[] ways = new int[steps + 3];
        ways[2] = 1;
        for (int i = 3; i < ways.length; i++) {
            ways[i] = ways[i - 1] + ways[i - 2] + ways[i - 3];
        }
        return ways[steps + 2];
    }
}
