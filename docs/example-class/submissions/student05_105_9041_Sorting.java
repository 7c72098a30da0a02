class Solution {
    public int[] sortNumbers(int[] nums) {
        int[] counts = new int[2001];
        for (int x : nums) {
            counts[x + 1000]++;
        }
        int next = 0;
        for (int i = 0; i < counts.length; i++) {
            while (counts[i]-- > 0) {
                nums[next++] = i - 1000;
            }
        }
        return nums;
    }
}
