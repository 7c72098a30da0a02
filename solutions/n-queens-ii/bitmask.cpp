// Three bit sets say which columns of this row are attacked: from above, and along each diagonal.
// Only the count is wanted, so there is no board at all.
// Cost: O(n!) time, at O(1) for each queen placed, and O(n) space for the stack.

class Solution {
public:
    int totalNQueens(int n) { return count((1U << n) - 1, 0, 0); }

private:
    static int count(unsigned openColumns, unsigned rightward, unsigned leftward) {
        if (openColumns == 0) {
            return 1;
        }
        int total = 0;
        unsigned free = openColumns & ~(rightward | leftward);
        while (free != 0) {
            const unsigned queen = free & -free; // the lowest bit that is set
            free ^= queen;
            total += count(openColumns ^ queen, (rightward | queen) << 1, (leftward | queen) >> 1);
        }
        return total;
    }
};
