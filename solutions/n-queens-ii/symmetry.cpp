// The bitmask search, cut to about a quarter by the eight rotations and reflections of the board.
// The rule for the edges and the separate case for a corner are from Takaken's program
// "N-Queens Solutions", version 3.1 (2003).
// Cost: O(n!) time, at O(1) for each queen placed, and O(n) space for the stack.
//
// Each edge of the board holds one queen, at some distance from the nearer corner. Turn and flip
// the board until the top row's queen is the one nearest a corner, on the left. Only such boards
// are searched, so the other three edges may not hold a queen nearer their corners.
//
// Of a board's eight images, one passes that rule for each edge queen that ties for nearest. So a
// board that is found stands for 8 / ties boards. That holds for symmetric boards too: they have
// fewer images, and more ties in proportion.

#include <climits>
#include <stdexcept>
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        if (n < 4) {
            return n <= 1 ? 1 : 0;
        }
        size = n;
        all = (1U << n) - 1;
        sides = 1U | 1U << (n - 1);
        long long thirds = 0; // 8 / 3 is not whole, so count in thirds of a board

        // A queen in the corner is on two edges and leaves one symmetry, the diagonal mirror. To
        // break it, row 1's queen must have a lower column than column 1's queen has a row.
        for (gap = 2; gap < n - 1; ++gap) {
            const unsigned second = 1U << gap;
            thirds += 24 * countWithCorner(2, all ^ 1U ^ second, (2U | second) << 1, second >> 1);
        }
        for (gap = 1; 2 * gap < n - 1; ++gap) {
            const unsigned top = 1U << gap;
            thirds += countWithEdge(1, all ^ top, top << 1, top >> 1, 1);
        }
        if (thirds / 3 > INT_MAX) {
            throw overflow_error("the count does not fit in an int");
        }
        return thirds / 3;
    }

private:
    long long countWithCorner(int row, unsigned open, unsigned rightward, unsigned leftward) const {
        unsigned free = open & ~(rightward | leftward);
        if (row == size - 1) {
            return free != 0 ? 1 : 0;
        }
        long long total = 0;
        for (free &= row <= gap ? ~2U : all; free != 0; free &= free - 1) {
            const unsigned queen = free & -free;
            total += countWithCorner(row + 1, open ^ queen, (rightward | queen) << 1,
                                     (leftward | queen) >> 1);
        }
        return total;
    }

    long long countWithEdge(int row, unsigned open, unsigned rightward, unsigned leftward,
                            int ties) const {
        unsigned free = open & ~(rightward | leftward);
        const int lastSideRow = size - 1 - gap;
        if (row == size - 1) {
            const unsigned ends = 1U << gap | 1U << lastSideRow;
            const bool allowed = free >= 1U << gap && free <= 1U << lastSideRow;
            return allowed ? 24 / (ties + ((free & ends) != 0 ? 1 : 0)) : 0;
        }
        if (row < gap) {
            free &= ~sides;
        } else if (row == lastSideRow && (open & sides) != 0) {
            free &= (open & sides) == sides ? 0 : sides; // the last chance to fill a side
        }
        const unsigned tying = row == gap || row == lastSideRow ? sides : 0;
        long long total = 0;
        for (; free != 0; free &= free - 1) {
            const unsigned queen = free & -free;
            total += countWithEdge(row + 1, open ^ queen, (rightward | queen) << 1,
                                   (leftward | queen) >> 1, ties + ((queen & tying) != 0 ? 1 : 0));
        }
        return total;
    }

    int size = 0;
    int gap = 0; // the column of the queen that starts the search
    unsigned all = 0;
    unsigned sides = 0;
};
