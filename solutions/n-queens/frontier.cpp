// The bitmask search, eight boards at a time and without a branch that depends on any one of them.
// Cost: O(n! + S n^2) time for S boards, and O(n^2 + S) space besides the answer. The search takes
// about a quarter of bitmask.cpp's steps, each far cheaper, so most time goes into the answer.
//
// 1. A depth-first search asks "is a square free?" at every step, and the processor often guesses
//    the answer wrongly. Here each row has a buffer of partial boards instead. A step takes a batch
//    of them, and each places a queen on its lowest free square. A parent stays in the buffer if it
//    has squares left to try, and its child joins the next row's buffer if it has any.
// 2. Rotating and reflecting a board gives its eight images. Only boards whose top queen is the
//    edge queen nearest a corner are searched, and the others are made as their images. This rule
//    is from Takaken's program "N-Queens Solutions", version 3.1 (2003).
//
// A set of columns takes 16 bits and a column number 4, so past n = 16 it searches as bitmask.cpp
// does. docs/fast-queens.md works through an example. Define PORTABLE to do without AVX2.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>
#if defined(__x86_64__) && !defined(PORTABLE)
#include <immintrin.h>
// Only functions with this mark use AVX2, so the file needs no compiler flag and runs without it.
#define WITH_AVX2 __attribute__((target("avx2,popcnt")))
#endif
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        size = n;
        boards.clear();
        rowText.assign(n, string(n, '.'));
        for (int col = 0; col < n; ++col) {
            rowText[col][col] = 'Q';
        }
        if (n < 4 || n > maxSize) {
            const uint64_t allColumns = (uint64_t{1} << n) - 1;
            vector<string> board;
            searchDepthFirst(board, allColumns, 0, 0);
            return std::move(boards);
        }
        buffers.resize(n + 1); // the extra one collects the complete boards
        boardCodes.clear();
        // The top queen is left of the middle: not all four edge queens can be in the middle.
        for (int topColumn = 0; 2 * topColumn < n - 1; ++topColumn) {
            searchWithTopQueenAt(topColumn);
        }
        buildBoards();
        return std::move(boards);
    }

private:
    static constexpr int maxSize = 16;
    static constexpr int batchSize = 256;
    static constexpr int laneCount = 8; // 32-bit numbers in an AVX2 register
    static constexpr int halfWidth = 16;
    static constexpr uint32_t lowHalf = 0xFFFF;
    static constexpr int digitWidth = 4; // a column number is one hexadecimal digit
    static constexpr int digitMask = 0xF;
    static constexpr int digitsPerWord = 8;

    // The partial boards whose next queen goes in one row. Each field has an array of its own, so
    // that one instruction can load that field of eight boards.
    struct Buffer {
        // Less than a batch is waiting when a step adds a batch at most. A store may then run one
        // register past the end.
        static constexpr int capacity = 2 * batchSize + laneCount;

        int count = 0;
        uint32_t allowed = 0;         // the columns that the symmetry rule leaves in this row
        uint32_t columns[capacity];   // low half: squares still to try; high half: taken columns
        uint32_t diagonals[capacity]; // low half: attacks moving right; high half: moving left
        uint32_t queens[2][capacity]; // a digit for each of rows 0 to 7, and of rows 8 to 15
    };

    // ---- The search

    // Finds the boards with this top queen in which no other edge queen is nearer a corner.
    void searchWithTopQueenAt(int topColumn) {
        const int last = size - 1;
        const uint32_t allColumns = (1U << size) - 1;
        const uint32_t sideColumns = 1U | (1U << last);
        for (int row = 1; row <= last; ++row) {
            const bool nearerCorner = row < topColumn || row > last - topColumn;
            buffers[row].allowed = nearerCorner ? allColumns & ~sideColumns : allColumns;
        }
        // The bottom queen must be as far from both its corners as the top queen is from its own.
        buffers[last].allowed &= allColumns << topColumn;
        buffers[last].allowed &= allColumns >> topColumn;
        // A child is kept only if it has a free square. Nothing attacks this bit, so it lets every
        // complete board through.
        buffers[size].allowed = 1U << maxSize;

        Buffer& top = buffers[0]; // starts with the empty board, which has one square to try
        top.count = 1;
        top.columns[0] = 1U << topColumn;
        top.diagonals[0] = 0;
        top.queens[0][0] = 0;
        top.queens[1][0] = 0;
        for (int row = 0; row <= size; ++row) {
            advanceRow(row, 0);
        }
    }

    // Takes steps until the row's buffer holds `maxLeft` boards at most.
    void advanceRow(int row, int maxLeft) {
        Buffer& current = buffers[row];
        while (row == size && current.count > 0) {
            --current.count;
            const uint64_t upperQueens = current.queens[0][current.count];
            const uint64_t lowerQueens = current.queens[1][current.count];
            recordImages((lowerQueens << 32) | upperQueens);
        }
        while (current.count > maxLeft) {
            const int first = max(0, current.count - batchSize);
            step(row, first);
            // The next row works only on full batches, which also keeps its buffer from
            // overflowing.
            advanceRow(row + 1, batchSize - 1);
        }
    }

    // Every board in the row's buffer, from `first` on, places one queen.
    void step(int row, int first) {
#ifdef WITH_AVX2
        if (__builtin_cpu_supports("avx2")) {
            stepAvx2(row, first);
            return;
        }
#endif
        stepPortable(row, first);
    }

    // Each result is written whether or not it is wanted. The end of its buffer then moves past it,
    // or stays so that the next result overwrites it. That addition is what replaces the branch.
    void stepPortable(int row, int first) {
        Buffer& current = buffers[row];
        Buffer& next = buffers[row + 1];
        const int end = current.count;
        const int digitWord = row / digitsPerWord;
        const int digitShift = row % digitsPerWord * digitWidth;
        int parentEnd = first;
        int childEnd = next.count;
        for (int i = first; i < end; ++i) {
            const uint32_t columns = current.columns[i];
            const uint32_t queen = columns & -columns; // the lowest bit that is set

            // What bitmask.cpp passes to its recursive call.
            const uint32_t queenInBothHalves = queen | (queen << halfWidth);
            const uint32_t attacks = current.diagonals[i] | queenInBothHalves;
            const uint32_t rightward = (attacks << 1) & lowHalf;
            const uint32_t leftward = attacks >> (halfWidth + 1);
            const uint32_t taken = (columns >> halfWidth) | queen;
            const uint32_t free = next.allowed & ~(taken | rightward | leftward);

            next.columns[childEnd] = (taken << halfWidth) | free;
            next.diagonals[childEnd] = (leftward << halfWidth) | rightward;
            for (int word = 0; word < 2; ++word) {
                const uint32_t earlierQueens = current.queens[word][i];
                current.queens[word][parentEnd] = earlierQueens;
                next.queens[word][childEnd] = earlierQueens;
            }
            const uint32_t queenColumn = __builtin_ctz(queen);
            next.queens[digitWord][childEnd] |= queenColumn << digitShift;
            childEnd += free != 0 ? 1 : 0;

            const uint32_t parentColumns = columns ^ queen;
            const uint32_t untried = parentColumns & lowHalf;
            current.columns[parentEnd] = parentColumns;
            current.diagonals[parentEnd] = current.diagonals[i];
            parentEnd += untried != 0 ? 1 : 0;
        }
        current.count = parentEnd;
        next.count = childEnd;
    }

#ifdef WITH_AVX2
    // ---- The same step, for eight boards at a time

    // Eight numbers, called lanes. The usual operators work on each lane separately.
    using Lanes = uint32_t __attribute__((vector_size(32)));
    using LaneSet = unsigned; // a bit for each lane
    static constexpr LaneSet allLanes = 0xFF;

    // For each set of lanes, a list of its members: 0b00100110 gives 1, 2, 5. AVX2 cannot store
    // only some lanes side by side, but it can bring the lanes of such a list to the front.
    static constexpr auto laneLists = [] {
        array<array<uint32_t, laneCount>, allLanes + 1> lists{};
        for (LaneSet set = 0; set <= allLanes; ++set) {
            int length = 0;
            for (int lane = 0; lane < laneCount; ++lane) {
                if ((set & (1U << lane)) != 0) {
                    lists[set][length] = lane;
                    ++length;
                }
            }
        }
        return lists;
    }();

    WITH_AVX2 static Lanes load(const uint32_t* from) {
        return Lanes(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from)));
    }

    WITH_AVX2 static void storeInOrder(uint32_t* to, Lanes values, Lanes order) {
        const __m256i reordered = _mm256_permutevar8x32_epi32(__m256i(values), __m256i(order));
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(to), reordered);
    }

    WITH_AVX2 static LaneSet nonZeroLanes(Lanes values) {
        const LaneSet zeroLanes = _mm256_movemask_ps(__m256(values == 0));
        return ~zeroLanes & allLanes;
    }

    // AVX2 has no __builtin_ctz. But the float 2^k holds k + 127 in its exponent, from bit 23 up.
    WITH_AVX2 static Lanes bitPosition(Lanes powerOfTwo) {
        const Lanes floatBits = Lanes(_mm256_cvtepi32_ps(__m256i(powerOfTwo)));
        return (floatBits >> 23) - 127;
    }

    // Writes the boards in the `wanted` lanes from `end` on, and returns the new end.
    WITH_AVX2 static int append(Buffer& buffer, int end, LaneSet wanted, Lanes columns,
                                Lanes diagonals, Lanes upperQueens, Lanes lowerQueens) {
        const Lanes order = load(laneLists[wanted].data());
        storeInOrder(&buffer.columns[end], columns, order);
        storeInOrder(&buffer.diagonals[end], diagonals, order);
        storeInOrder(&buffer.queens[0][end], upperQueens, order);
        storeInOrder(&buffer.queens[1][end], lowerQueens, order);
        return end + __builtin_popcount(wanted);
    }

    WITH_AVX2 void stepAvx2(int row, int first) {
        Buffer& current = buffers[row];
        Buffer& next = buffers[row + 1];
        const int end = current.count;
        const uint32_t allowed = next.allowed;
        const bool inUpperWord = row < digitsPerWord;
        const int digitShift = row % digitsPerWord * digitWidth;
        // The last load may run past the end. Zeros there are boards with no queen to place.
        for (uint32_t* field :
             {current.columns, current.diagonals, current.queens[0], current.queens[1]}) {
            fill_n(field + end, laneCount, 0);
        }
        int parentEnd = first;
        int childEnd = next.count;
        for (int i = first; i < end; i += laneCount) {
            const Lanes columns = load(&current.columns[i]);
            const Lanes diagonals = load(&current.diagonals[i]);
            const Lanes upperQueens = load(&current.queens[0][i]);
            const Lanes lowerQueens = load(&current.queens[1][i]);
            const Lanes queen = columns & -columns;

            const Lanes queenInBothHalves = queen | (queen << halfWidth);
            const Lanes attacks = diagonals | queenInBothHalves;
            const Lanes rightward = (attacks << 1) & lowHalf;
            const Lanes leftward = attacks >> (halfWidth + 1);
            const Lanes taken = (columns >> halfWidth) | queen;
            const Lanes free = allowed & ~(taken | rightward | leftward);

            const Lanes digit = bitPosition(queen) << digitShift;
            const Lanes childColumns = (taken << halfWidth) | free;
            const Lanes childDiagonals = (leftward << halfWidth) | rightward;
            const Lanes childUpperQueens = inUpperWord ? upperQueens | digit : upperQueens;
            const Lanes childLowerQueens = inUpperWord ? lowerQueens : lowerQueens | digit;
            const LaneSet wantedChildren = nonZeroLanes(free) & nonZeroLanes(queen);
            childEnd = append(next, childEnd, wantedChildren, childColumns, childDiagonals,
                              childUpperQueens, childLowerQueens);

            const Lanes parentColumns = columns ^ queen;
            const LaneSet wantedParents = nonZeroLanes(parentColumns & lowHalf);
            parentEnd = append(current, parentEnd, wantedParents, parentColumns, diagonals,
                               upperQueens, lowerQueens);
        }
        current.count = parentEnd;
        next.count = childEnd;
    }
#endif

    // ---- From the boards found to the answer

    // A board's columns as hexadecimal digits, top row first: 0x1302 is .Q.. ...Q Q... ..Q.
    using BoardCode = uint64_t;

    // What a queen on this square adds to a code.
    BoardCode codeOf(uint64_t row, uint64_t col) const {
        const uint64_t rowsBelow = size - 1 - row;
        return col << (digitWidth * rowsBelow);
    }

    // Records every image of a complete board. `queens` has row 0 in its lowest digit.
    void recordImages(uint64_t queens) {
        const uint64_t last = size - 1;
        array<BoardCode, 8> images{}; // the first is the board itself
        for (uint64_t row = 0; row <= last; ++row) {
            const uint64_t col = (queens >> (digitWidth * row)) & digitMask;
            // Flip the rows or not, flip the columns or not, and swap the two or not.
            int image = 0;
            for (const uint64_t newRow : {row, last - row}) {
                for (const uint64_t newCol : {col, last - col}) {
                    images[image] |= codeOf(newRow, newCol);
                    images[image + 1] |= codeOf(newCol, newRow);
                    image += 2;
                }
            }
        }
        // When edge queens tie for nearest a corner, the search finds several images of one board.
        // The lowest is always among them, so it alone records them all.
        const BoardCode lowest = *min_element(images.begin(), images.end());
        if (images[0] != lowest) {
            return;
        }
        for (auto image = images.begin(); image != images.end(); ++image) {
            // A symmetric board has the same image more than once.
            const bool repeated = find(images.begin(), image, *image) != image;
            if (!repeated) {
                boardCodes.push_back(*image);
            }
        }
    }

    // Goes through the rows of a code as text. Given two of these, a vector allocates once and
    // copies each row straight into its place, which is cheaper than a push_back for each.
    struct RowIterator {
        using iterator_category = forward_iterator_tag;
        using value_type = string;
        using difference_type = ptrdiff_t;
        using pointer = const string*;
        using reference = const string&;

        const string* rowText;
        BoardCode code;
        int rowsLeft;

        reference operator*() const {
            const int shift = digitWidth * (rowsLeft - 1);
            return rowText[(code >> shift) & digitMask];
        }
        RowIterator& operator++() {
            --rowsLeft;
            return *this;
        }
        RowIterator operator++(int) {
            const RowIterator before = *this;
            --rowsLeft;
            return before;
        }
        bool operator==(const RowIterator& other) const { return rowsLeft == other.rowsLeft; }
    };

    void buildBoards() {
        boards.reserve(boardCodes.size());
        for (const BoardCode code : boardCodes) {
            const RowIterator firstRow{rowText.data(), code, size};
            const RowIterator pastLastRow{nullptr, 0, 0};
            boards.emplace_back(firstRow, pastLastRow);
        }
    }

    // ---- The search of bitmask.cpp, for the sizes that the buffers do not suit

    void searchDepthFirst(vector<string>& board, uint64_t openColumns, uint64_t rightward,
                          uint64_t leftward) {
        if (openColumns == 0) {
            boards.push_back(board);
        }
        uint64_t free = openColumns & ~(rightward | leftward);
        while (free != 0) {
            const uint64_t queen = free & -free;
            free ^= queen;
            board.push_back(rowText[__builtin_ctzll(queen)]);
            searchDepthFirst(board, openColumns ^ queen, (rightward | queen) << 1,
                             (leftward | queen) >> 1);
            board.pop_back();
        }
    }

    int size = 0;
    vector<Buffer> buffers; // for each row
    vector<BoardCode> boardCodes;
    vector<string> rowText; // for each column, the row that has its queen there
    vector<vector<string>> boards;
};
