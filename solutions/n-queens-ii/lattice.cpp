// Counts the boards without visiting them, by multiplying counts for the two colours of square.
// Queens on different colours never share a diagonal. Counting by that fact, and the four classes
// of square in step 1, are from Sergii Cherepanov's ColorSplit:
// https://github.com/SergeyChere/colorsplit-nqueens
//
// Cost: O(n (P^2 + 4^n)) time and O(n (P + 2^n)) space, where P is the number of placements in
// step 2. At n = 16, P is 119 thousand, and about 6 million products make up the count.
//
// 1. By whether its row and its column are even or odd, a square belongs to one of four half-size
//    boards. EE (even row, even column) and OO are white. EO and OE are black.
// 2. List every placement of any number of queens on a half-size board in which none attacks
//    another. Sort them into buckets by the rows and columns used, and keep only their diagonals.
// 3. Choose the rows and columns that EE uses, and those that OO uses. Every row and column holds
//    one queen, so EO and OE must use exactly the rest. A choice thus names four buckets.
// 4. The colours are now independent. A choice has W * B boards, where W counts the pairs from the
//    two white buckets that share no diagonal, and B those from the two black ones.
// 5. Rotating or reflecting the board turns one choice into another with as many boards, so about
//    one choice in eight is counted, with a weight.
// 6. With AVX2, one instruction works on 32 sets of OO's columns, and on 8 placements for each.
//
// Steps 1 to 5 are a whole solver, so leave step 6 for a second reading. docs/fast-queens.md works
// through an example. Define PORTABLE to do without AVX2, or THREADS to set the number of threads.

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <cstdint>
#include <numeric>
#include <span>
#include <stdexcept>
#include <thread>
#include <utility>
#include <vector>
#if defined(__x86_64__) && !defined(PORTABLE)
#include <immintrin.h>
// Only functions with this mark use AVX2, so the file needs no compiler flag and runs without it.
#define WITH_AVX2 __attribute__((target("avx2,bmi")))
#endif
#ifndef THREADS
#define THREADS thread::hardware_concurrency()
#endif
using namespace std;

class Solution {
public:
    int totalNQueens(int n) {
        if (n < 1) {
            return 1; // the empty board
        }
        const long long total = n <= 2 * maxHalfSize ? countBoards(n) : LLONG_MAX;
        if (total > INT_MAX) {
            throw overflow_error("the count does not fit in an int");
        }
        return total;
    }

private:
    // A line is a row or a column. A set has a bit for each line of a half-size board.
    using LineSet = unsigned;
    // A bit for each diagonal of a half-size board. The rising diagonal through (row, col) is bit
    // row + col. The falling ones lie above all those, at bit 3 * evenLines + col - row.
    using Diagonals = uint64_t;
    using Bucket = span<const Diagonals>;
    enum Colour { white, black };

    static constexpr int maxHalfSize = 10;

    long long countBoards(int n) {
        evenLines = (n + 1) / 2;
        oddLines = n / 2;
        // A smaller board is counted in less time than it takes to start a thread.
        threadCount = n < 15 ? 1 : clamp<unsigned>(THREADS, 1, 64);
        fillBuckets();
        rankSets();

        auto countForRows = &Solution::countPortable;
#ifdef WITH_AVX2
        if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) {
            countForRows = &Solution::countAvx2;
            ooTables.resize(1U << oddLines);
            forEachSetInParallel(
                oddLines, [&](LineSet ooRows) { ooTables[ooRows] = makeTable(ooRows, white); });
        }
#endif
        atomic<long long> thirds = 0; // a weight can be 8 / 3, so count in thirds of a board
        forEachSetInParallel(evenLines, [&](LineSet eeRows) {
            // If a flip gives a lower set, the weights of that set's choices cover this one's.
            if (rankOf(eeRows) == eeRows && ooQueensFor(eeRows) >= 0) {
                thirds += (this->*countForRows)(eeRows);
            }
        });
        return thirds / 3;
    }

    // Sets differ widely in their work, so each thread takes the next one when it is ready.
    template <class Task> void forEachSetInParallel(int lines, Task task) const {
        const LineSet setCount = 1U << lines;
        atomic<LineSet> next = 0;
        const auto work = [&] {
            for (LineSet set = next++; set < setCount; set = next++) {
                task(set);
            }
        };
        vector<thread> otherThreads(threadCount - 1);
        for (thread& other : otherThreads) {
            other = thread(work);
        }
        work();
        for (thread& other : otherThreads) {
            other.join();
        }
    }

    static int sizeOf(LineSet set) { return __builtin_popcount(set); }

    static LineSet complement(LineSet set, int lines) {
        const LineSet allLines = (1U << lines) - 1;
        return ~set & allLines;
    }

    // ---- Steps 1 and 2: the buckets

    struct Placement {
        Diagonals diagonals;
        LineSet rows;
        LineSet columns;
    };

    // Every placement so far may leave the next row empty, or add a queen on a free square of it.
    vector<Placement> listPlacements() const {
        vector<Placement> placements{{0, 0, 0}};
        placements.reserve(2 * bucketCount()); // an estimate, which saves most of the regrowing
        for (int row = 0; row < evenLines; ++row) {
            // The diagonals through column 0. Those through column `col` are `col` bits higher.
            const int risingBit = row;
            const int fallingBit = 3 * evenLines - row;
            const Diagonals throughColumn0 =
                (Diagonals{1} << risingBit) | (Diagonals{1} << fallingBit);
            const size_t countBeforeRow = placements.size();
            for (size_t i = 0; i < countBeforeRow; ++i) {
                const auto [diagonals, rows, columns] = placements[i];
                const LineSet onRising = diagonals >> risingBit;
                const LineSet onFalling = diagonals >> fallingBit;
                LineSet free = complement(columns | onRising | onFalling, evenLines);
                for (; free != 0; free &= free - 1) {
                    const int col = __builtin_ctz(free);
                    const Diagonals newDiagonals = diagonals | (throughColumn0 << col);
                    const LineSet newRows = rows | (1U << row);
                    const LineSet newColumns = columns | (1U << col);
                    placements.push_back({newDiagonals, newRows, newColumns});
                }
            }
        }
        return placements;
    }

    // The other half-size boards have EE's shape or fit inside it, so all four share its buckets.
    // This is a counting sort: find where each bucket ends, then fill it backwards to its start.
    void fillBuckets() {
        const vector<Placement> placements = listPlacements();
        bucketStarts.assign(bucketCount() + 1, 0);
        for (const Placement& placement : placements) {
            ++bucketStarts[bucketIndex(placement.rows, placement.columns)];
        }
        partial_sum(bucketStarts.begin(), bucketStarts.end(), bucketStarts.begin());
        bucketContents.resize(placements.size());
        for (const Placement& placement : placements) {
            uint32_t& start = bucketStarts[bucketIndex(placement.rows, placement.columns)];
            --start;
            bucketContents[start] = placement.diagonals;
        }
    }

    size_t bucketCount() const { return size_t{1} << (2 * evenLines); }

    size_t bucketIndex(LineSet rows, LineSet columns) const {
        return (rows << evenLines) | columns;
    }

    Bucket bucket(LineSet rows, LineSet columns) const {
        const size_t index = bucketIndex(rows, columns);
        const Diagonals* const contents = bucketContents.data();
        return {contents + bucketStarts[index], contents + bucketStarts[index + 1]};
    }

    // ---- Steps 3 and 4: the boards of one choice

    // OO has as many queens as EE, or one fewer on an odd board: the even rows that EE leaves go
    // to EO, whose queens need as many odd columns, and OO gets the rest of those.
    int ooQueensFor(LineSet eeRows) const { return sizeOf(eeRows) - (evenLines - oddLines); }

    // Gives OO's diagonals the numbers that they have in EE, or EO's those that they have in OE.
    // OO lies one square down and right of EE, so its rising diagonals are one further on.
    // EO lies one square up and right of OE, so its falling ones are.
    Diagonals renumbered(Diagonals diagonals, Colour colour) const {
        const Diagonals allRising = (Diagonals{1} << (2 * evenLines)) - 1;
        const Diagonals rising = diagonals & allRising;
        const Diagonals falling = diagonals - rising;
        const Diagonals moving = colour == white ? rising : falling;
        return diagonals + moving; // adding bits to themselves moves them up by one
    }

    // The pairs that share no diagonal: of EE and OO for white, or of OE and EO for black.
    long long countPairs(Bucket firstBucket, Bucket secondBucket, Colour colour) const {
        long long count = 0;
        for (const Diagonals placement : secondBucket) {
            const Diagonals second = renumbered(placement, colour);
            for (const Diagonals first : firstBucket) {
                count += (first & second) == 0 ? 1 : 0;
            }
        }
        return count;
    }

    long long boardsForChoice(LineSet eeRows, LineSet eeColumns, LineSet ooRows,
                              LineSet ooColumns) const {
        const Bucket ee = bucket(eeRows, eeColumns);
        const Bucket oo = bucket(ooRows, ooColumns);
        const long long whitePairs = countPairs(ee, oo, white);
        if (whitePairs == 0) {
            return 0;
        }
        const Bucket oe = bucket(complement(ooRows, oddLines), complement(eeColumns, evenLines));
        const Bucket eo = bucket(complement(eeRows, evenLines), complement(ooColumns, oddLines));
        const long long blackPairs = countPairs(oe, eo, black);
        return whitePairs * blackPairs;
    }

    // ---- Step 5: symmetry
    //
    // Rotations and reflections give a choice eight images. Of those, only the ones with the lowest
    // eeRows are counted. A set's rank is the lowest eeRows that it becomes in any image.

    struct RankedSet {
        LineSet set;
        LineSet rank;
    };
    static constexpr LineSet highestRank = UINT_MAX;

    bool boardIsEven() const { return evenLines == oddLines; }

    static LineSet reversed(LineSet set, int lines) {
        LineSet result = 0;
        for (int line = 0; line < lines; ++line) {
            const LineSet bit = (set >> line) & 1;
            result |= bit << (lines - 1 - line);
        }
        return result;
    }

    // For a set of even lines. On an even board, a flip from left to right swaps EE with EO, which
    // has the other rows. On an odd board EE stays EE, and a flip reverses its rows or its columns.
    LineSet rankOf(LineSet set) const {
        const LineSet flipped =
            boardIsEven() ? complement(set, evenLines) : reversed(set, evenLines);
        return min(set, flipped);
    }

    // A half turn of an even board swaps OO with EE, and reverses its lines. On an odd board, odd
    // lines never become even ones.
    LineSet rankOfOdd(LineSet set) const {
        return boardIsEven() ? rankOf(reversed(set, oddLines)) : highestRank;
    }

    void rankSets() {
        evenSetsBySize.assign(evenLines + 1, {});
        for (LineSet set = 0; set < (1U << evenLines); ++set) {
            evenSetsBySize[sizeOf(set)].push_back({set, rankOf(set)});
        }
        oddSetsBySize.assign(oddLines + 1, {});
        for (LineSet set = 0; set < (1U << oddLines); ++set) {
            oddSetsBySize[sizeOf(set)].push_back({set, rankOfOdd(set)});
        }
        // With the highest rank first, step 6 can stop where the ranks get too low to be counted.
        const auto higherRank = [](RankedSet x, RankedSet y) { return x.rank > y.rank; };
        for (vector<RankedSet>& sets : oddSetsBySize) {
            sort(sets.begin(), sets.end(), higherRank);
        }
    }

    // How many choices this one stands for, in thirds; 0 if another stands for it.
    // `eeRows` must be its own rank.
    int weightInThirds(LineSet eeRows, RankedSet eeColumns, LineSet ooRowsRank,
                       LineSet ooColumnsRank) const {
        if (eeColumns.rank < eeRows || ooRowsRank < eeRows || ooColumnsRank < eeRows) {
            return 0;
        }
        if (boardIsEven()) {
            // One image is counted for each set of the lowest rank, so they share the weight of 8.
            int ties = 1;
            ties += eeColumns.rank == eeRows ? 1 : 0;
            ties += ooRowsRank == eeRows ? 1 : 0;
            ties += ooColumnsRank == eeRows ? 1 : 0;
            return 3 * 8 / ties;
        }
        // An odd board can flip its rows, flip its columns, and swap the two, each independently.
        // Each of these that changes EE's sets gives a choice that is skipped.
        if (eeColumns.set != eeColumns.rank) {
            return 0;
        }
        int doublings = 0;
        doublings += eeRows != reversed(eeRows, evenLines) ? 1 : 0;
        doublings += eeColumns.set != reversed(eeColumns.set, evenLines) ? 1 : 0;
        doublings += eeRows != eeColumns.set ? 1 : 0;
        return 3 << doublings;
    }

    // The weighted boards, in thirds, of all choices with these rows for EE.
    long long countPortable(LineSet eeRows) const {
        const vector<RankedSet>& ooSets = oddSetsBySize[ooQueensFor(eeRows)];
        long long thirds = 0;
        for (const RankedSet eeColumns : evenSetsBySize[sizeOf(eeRows)]) {
            for (const RankedSet ooRows : ooSets) {
                for (const RankedSet ooColumns : ooSets) {
                    const int weight =
                        weightInThirds(eeRows, eeColumns, ooRows.rank, ooColumns.rank);
                    if (weight != 0) {
                        thirds += weight *
                                  boardsForChoice(eeRows, eeColumns.set, ooRows.set, ooColumns.set);
                    }
                }
            }
        }
        return thirds;
    }

#ifdef WITH_AVX2
    // ---- Step 6: the loop over ooColumns, 32 at a time
    //
    // An AVX2 register holds a block of 32 bytes, called lanes. Lane i works on the i-th set of
    // ooColumns, and each of its bits on one placement of the bucket that this set selects.

    static constexpr int lanesPerBlock = 32;
    static constexpr int bitsPerLane = 8;
    static constexpr int maxBlocks = 8;    // for the 252 ways to choose 5 columns of 10
    static constexpr int countLimit = 255; // a count that reaches this stays there

    struct alignas(32) Block {
        uint8_t lanes[lanesPerBlock];
    };
    using PairCounts = array<Block, maxBlocks>;

    // All the buckets of OO, or of EO, that have one set of rows. For each diagonal, an entry says
    // which placements avoid it. The AND of the entries for another placement's diagonals thus
    // leaves the placements that pair with it.
    //
    // A layer holds those entries for 8 placements in each of a block's lanes, so a block with
    // larger buckets has several layers. Entry 0 of a layer says which placements exist, and entry
    // 1 + k is for diagonal k.
    struct Table {
        array<int, maxBlocks + 1> firstLayer{}; // of each block
        vector<Block> entries;                  // layer after layer
    };

    // Entry 0, and the diagonals from 0 up to 4 * evenLines.
    int entriesPerLayer() const { return 1 + (4 * evenLines + 1); }

    static size_t divideRoundingUp(size_t count, size_t divisor) {
        return (count + divisor - 1) / divisor;
    }

    // OO's table for white, and EO's for black. A lane means the same ooColumns in both.
    Table makeTable(LineSet rows, Colour colour) const {
        const int ooQueens = colour == white ? sizeOf(rows) : oddLines - sizeOf(rows);
        const vector<RankedSet>& ooSets = oddSetsBySize[ooQueens];
        const auto bucketOfLane = [&](size_t lane) {
            const LineSet ooColumns = ooSets[lane].set;
            return bucket(rows, colour == white ? ooColumns : complement(ooColumns, oddLines));
        };

        // Give each block as many layers as its largest bucket needs.
        Table table;
        for (size_t lane = 0; lane < ooSets.size(); ++lane) {
            const size_t block = lane / lanesPerBlock;
            const int layers = divideRoundingUp(bucketOfLane(lane).size(), bitsPerLane);
            int& endLayer = table.firstLayer[block + 1];
            endLayer = max(endLayer, table.firstLayer[block] + layers);
        }
        const size_t blocks = divideRoundingUp(ooSets.size(), lanesPerBlock);
        table.entries.resize(table.firstLayer[blocks] * entriesPerLayer());

        // A placement uses few diagonals, so it is quicker to mark those and then invert.
        for (size_t lane = 0; lane < ooSets.size(); ++lane) {
            const Bucket placements = bucketOfLane(lane);
            for (size_t i = 0; i < placements.size(); ++i) {
                const size_t layer = table.firstLayer[lane / lanesPerBlock] + i / bitsPerLane;
                Block* const entries = &table.entries[layer * entriesPerLayer()];
                const uint8_t placementBit = 1U << (i % bitsPerLane);
                const Diagonals used = renumbered(placements[i], colour);
                uint64_t entriesToMark = (used << 1) | 1;
                for (; entriesToMark != 0; entriesToMark &= entriesToMark - 1) {
                    const int entry = __builtin_ctzll(entriesToMark);
                    entries[entry].lanes[lane % lanesPerBlock] |= placementBit;
                }
            }
        }
        for (size_t start = 0; start < table.entries.size(); start += entriesPerLayer()) {
            const Block existing = table.entries[start];
            for (int entry = 1; entry < entriesPerLayer(); ++entry) {
                for (int lane = 0; lane < lanesPerBlock; ++lane) {
                    table.entries[start + entry].lanes[lane] ^= existing.lanes[lane];
                }
            }
        }
        return table;
    }

    WITH_AVX2 static __m256i load(const void* block) {
        return _mm256_load_si256(static_cast<const __m256i*>(block));
    }

    WITH_AVX2 static void store(void* block, __m256i value) {
        _mm256_store_si256(static_cast<__m256i*>(block), value);
    }

    // AVX2 cannot count bits, but it can look up every lane in a table of 16 bytes. So look up how
    // many bits each half of a lane has.
    WITH_AVX2 static __m256i countBitsInLanes(__m256i lanes) {
        const __m256i bitCounts = _mm256_broadcastsi128_si256(
            _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const __m256i lowFourBits = _mm256_set1_epi8(0xF);
        const __m256i lowHalves = lanes & lowFourBits;
        const __m256i highHalves = _mm256_srli_epi16(lanes, 4) & lowFourBits;
        const __m256i lowCounts = _mm256_shuffle_epi8(bitCounts, lowHalves);
        const __m256i highCounts = _mm256_shuffle_epi8(bitCounts, highHalves);
        return _mm256_add_epi8(lowCounts, highCounts);
    }

    // `countPairs` for every lane, up to countLimit. The number of queens in `firstBucket` is a
    // template parameter, so that the loops over diagonals unroll and `offsets` stays in registers.
    template <int queens>
    WITH_AVX2 void countPairsInLanes(Bucket firstBucket, const Table& table, int blocks,
                                     PairCounts& counts) const {
        constexpr int diagonalCount = 2 * queens;
        const size_t layerSize = entriesPerLayer();
        fill_n(counts.begin(), blocks, Block{});
        for (Diagonals diagonals : firstBucket) {
            // Where each diagonal's entry lies in a layer, in bytes. With no queens, offsets[0]
            // stays at entry 0, which is right: every placement pairs with the empty one.
            size_t offsets[diagonalCount + 1] = {};
#pragma GCC unroll 20
            for (int i = 0; i < diagonalCount; ++i) {
                const int entry = 1 + __builtin_ctzll(diagonals);
                offsets[i] = entry * sizeof(Block);
                diagonals &= diagonals - 1;
            }
            const Block* layer = table.entries.data();
            for (int block = 0; block < blocks; ++block) {
                const size_t endLayer = table.firstLayer[block + 1];
                const Block* const end = table.entries.data() + endLayer * layerSize;
                __m256i count = load(&counts[block]);
                for (; layer != end; layer += layerSize) {
                    const char* const bytes = reinterpret_cast<const char*>(layer);
                    __m256i compatible = load(bytes + offsets[0]);
#pragma GCC unroll 20
                    for (int i = 1; i < diagonalCount; ++i) {
                        compatible &= load(bytes + offsets[i]);
                    }
                    count = _mm256_adds_epu8(count, countBitsInLanes(compatible));
                }
                store(&counts[block], count);
            }
        }
    }

    // Picks the version of countPairsInLanes for a number of queens known only at run time.
    template <size_t... all> static auto pairCounterFor(int queens, index_sequence<all...>) {
        const array versions{&Solution::countPairsInLanes<all>...};
        return versions[queens];
    }

    static constexpr long long overflowed = -1;

    // The sum of W * B over the first `lanes` lanes, or `overflowed` if a count may be cut short.
    WITH_AVX2 static long long sumOfProducts(const PairCounts& whitePairs,
                                             const PairCounts& blackPairs, int lanes) {
        // The bytes 0, 1, 2 and so on up to 31.
        const __m256i laneNumbers = _mm256_setr_epi64x(0x0706050403020100, 0x0F0E0D0C0B0A0908,
                                                       0x1716151413121110, 0x1F1E1D1C1B1A1918);
        const __m256i lowByte = _mm256_set1_epi16(0xFF);
        __m256i sums = _mm256_setzero_si256(); // eight of 32 bits
        __m256i highest = _mm256_setzero_si256();
        for (int block = 0; block * lanesPerBlock < lanes; ++block) {
            const int lanesHere = min(lanesPerBlock, lanes - block * lanesPerBlock);
            const __m256i wanted = _mm256_cmpgt_epi8(_mm256_set1_epi8(lanesHere), laneNumbers);
            const __m256i whites = load(&whitePairs[block]) & wanted;
            const __m256i blacks = load(&blackPairs[block]) & wanted;
            highest = _mm256_max_epu8(highest, _mm256_max_epu8(whites, blacks));
            // The multiplication takes 16-bit numbers, so the even and the odd lanes go separately.
            const __m256i evenProducts = _mm256_madd_epi16(whites & lowByte, blacks & lowByte);
            const __m256i oddWhites = _mm256_srli_epi16(whites, 8);
            const __m256i oddBlacks = _mm256_srli_epi16(blacks, 8);
            const __m256i oddProducts = _mm256_madd_epi16(oddWhites, oddBlacks);
            sums = _mm256_add_epi32(sums, evenProducts);
            sums = _mm256_add_epi32(sums, oddProducts);
        }
        const __m256i limit = _mm256_set1_epi8(static_cast<char>(countLimit));
        const __m256i atLimit = _mm256_cmpeq_epi8(highest, limit);
        if (_mm256_movemask_epi8(atLimit) != 0) {
            return overflowed;
        }
        alignas(32) int parts[8];
        store(parts, sums);
        return accumulate(parts, parts + 8, 0);
    }

    // The same result as countPortable.
    long long countAvx2(LineSet eeRows) const {
        // The sets are in falling order of rank. Those above eeRows come first, and all have one
        // weight. Up to two that tie with it follow. The rest have no weight.
        const vector<RankedSet>& ooSets = oddSetsBySize[ooQueensFor(eeRows)];
        const auto isAbove = [&](RankedSet lines) { return lines.rank > eeRows; };
        const auto isCounted = [&](RankedSet lines) { return lines.rank >= eeRows; };
        const int lanesAbove = count_if(ooSets.begin(), ooSets.end(), isAbove);
        const int lanesCounted = count_if(ooSets.begin(), ooSets.end(), isCounted);
        const int blocks = divideRoundingUp(lanesCounted, lanesPerBlock);

        const Table eoTable = makeTable(complement(eeRows, evenLines), black);
        const int eeQueens = sizeOf(eeRows);
        const int oeQueens = evenLines - eeQueens;
        const auto queenCounts = make_index_sequence<maxHalfSize + 1>();
        const auto countWhitePairs = pairCounterFor(eeQueens, queenCounts);
        const auto countBlackPairs = pairCounterFor(oeQueens, queenCounts);

        long long thirds = 0;
        PairCounts whitePairs;
        PairCounts blackPairs;
        for (const RankedSet ooRows : span(ooSets).first(lanesCounted)) {
            for (const RankedSet eeColumns : evenSetsBySize[eeQueens]) {
                const int weightAbove = weightInThirds(eeRows, eeColumns, ooRows.rank, highestRank);
                if (weightAbove == 0) {
                    continue;
                }
                const Bucket ee = bucket(eeRows, eeColumns.set);
                (this->*countWhitePairs)(ee, ooTables[ooRows.set], blocks, whitePairs);
                const LineSet oeRows = complement(ooRows.set, oddLines);
                const LineSet oeColumns = complement(eeColumns.set, evenLines);
                const Bucket oe = bucket(oeRows, oeColumns);
                (this->*countBlackPairs)(oe, eoTable, blocks, blackPairs);

                int lanesDone = 0;
                const long long boardsAbove = sumOfProducts(whitePairs, blackPairs, lanesAbove);
                if (boardsAbove != overflowed) {
                    thirds += weightAbove * boardsAbove;
                    lanesDone = lanesAbove;
                }
                // The lanes that tie go one by one. After an overflow, all of them do.
                for (int lane = lanesDone; lane < lanesCounted; ++lane) {
                    const RankedSet ooColumns = ooSets[lane];
                    const int whites = whitePairs[lane / lanesPerBlock].lanes[lane % lanesPerBlock];
                    const int blacks = blackPairs[lane / lanesPerBlock].lanes[lane % lanesPerBlock];
                    long long boards = whites * blacks;
                    if (max(whites, blacks) == countLimit) {
                        boards = boardsForChoice(eeRows, eeColumns.set, ooRows.set, ooColumns.set);
                    }
                    const int weight =
                        weightInThirds(eeRows, eeColumns, ooRows.rank, ooColumns.rank);
                    thirds += weight * boards;
                }
            }
        }
        return thirds;
    }

    vector<Table> ooTables; // for each set of ooRows
#endif

    int evenLines = 0; // the number of even rows, which is also that of even columns
    int oddLines = 0;
    unsigned threadCount = 1;
    vector<Diagonals> bucketContents; // bucket after bucket
    vector<uint32_t> bucketStarts;
    vector<vector<RankedSet>> evenSetsBySize;
    vector<vector<RankedSet>> oddSetsBySize;
};
