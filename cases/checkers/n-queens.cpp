// Boards that are all legal, all different and as many as there should be are the right boards.

#include "queen_counts.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>
using namespace std;

class Checker {
public:
    // As `auto&`, the boards come one at a time, and never all need to be in memory.
    string check(int n, auto& actual) {
        const long long wanted = knownCount(n);
        vector<Seen> seen;
        seen.reserve(actual.size());
        for (const vector<string>& board : actual) {
            Seen one{0, seen.size() + 1};
            if (const string fault = findFault(n, board, one); !fault.empty()) {
                return withPicture(fault, board);
            }
            seen.push_back(one);
        }
        const size_t count = seen.size();
        if (!is_sorted(seen.data(), seen.data() + count)) {
            sort(seen.data(), seen.data() + count);
        }
        for (size_t i = 1; i < count; ++i) {
            if (seen[i].columns == seen[i - 1].columns) {
                return withPicture(
                    sentence("Board %zu repeats board %zu.", seen[i].number, seen[i - 1].number),
                    boardOf(n, seen[i].columns));
            }
        }
        if (static_cast<long long>(count) != wanted) {
            return sentence("No board is illegal or repeated, but there should be %lld, not %zu.",
                            wanted, count);
        }
        return "";
    }

private:
    struct Seen {
        __uint128_t columns; // of the queens, five bits each
        size_t number;       // of the board, from 1

        bool operator<(const Seen& other) const {
            return columns != other.columns ? columns < other.columns : number < other.number;
        }
    };

    // The first verdict waits for this file, and printf compiles sooner than joined strings do.
    static string sentence(const char* format, auto... values) {
        char text[128];
        snprintf(text, sizeof text, format, values...);
        return text;
    }

    // Empty if the board is legal. Then `seen.columns` is filled in.
    static string findFault(int n, const vector<string>& board, Seen& seen) {
        if (static_cast<int>(board.size()) != n) {
            return sentence("In board %zu, there are %zu rows, not %d.", seen.number, board.size(),
                            n);
        }
        // A row must be the n characters of this pattern that put the queen in its column.
        constexpr string_view pattern = "....................Q....................";
        constexpr size_t middle = pattern.size() / 2;
        unsigned long long columns = 0;
        unsigned long long leftward = 0; // the diagonal attacks on the current row
        unsigned long long rightward = 0;
        for (int row = 0; row < n; ++row) {
            const string_view squares = board[row];
            const size_t col = squares.find('Q');
            if (col >= static_cast<size_t>(n) ||
                squares != string_view(&pattern[middle - col], n)) {
                return sentence("In board %zu, row %d is not one 'Q' and %d dots.", seen.number,
                                row, n - 1);
            }
            const unsigned long long queen = 1ULL << col;
            if (((columns | leftward | rightward) & queen) != 0) {
                return describeAttack(board, row, seen.number);
            }
            columns |= queen;
            leftward = (leftward | queen) >> 1;
            rightward = (rightward | queen) << 1;
            seen.columns = seen.columns << 5 | col;
        }
        return {};
    }

    static string describeAttack(const vector<string>& board, int row, size_t number) {
        const auto column = [&](int r) { return static_cast<int>(board[r].find('Q')); };
        int other = 0;
        while (column(other) != column(row) && abs(column(other) - column(row)) != row - other) {
            ++other;
        }
        return sentence("In board %zu, the queens at (%d,%d) and (%d,%d) share a %s.", number,
                        other, column(other), row, column(row),
                        column(other) == column(row) ? "column" : "diagonal");
    }

    static vector<string> boardOf(int n, __uint128_t columns) {
        vector<string> board(n);
        for (int row = n - 1; row >= 0; --row, columns >>= 5) {
            board[row].assign(n, '.')[columns & 31] = 'Q';
        }
        return board;
    }

    static string withPicture(string text, const vector<string>& board) {
        text += '\n';
        for (size_t row = 0; row < min<size_t>(board.size(), 24); ++row) {
            text += "\n   ";
            for (const char square : string_view(board[row]).substr(0, 24)) {
                text += ' ';
                text += square;
            }
        }
        return text;
    }
};
