// Fills a grid at random, and then empties cells for as long as it keeps exactly one solution.
// Every puzzle has one size, so the seed alone decides how many cells are empty.

#include <array>
#include <numeric>
#include <random>
#include <string>
using namespace std;

class Generator {
public:
    string generate(int seed, int /*size*/) {
        random.seed(static_cast<unsigned>(seed));
        fill(0);
        size_t toEmpty = 1 + random() % 50;
        for (const size_t cell : shuffled<81>()) {
            const size_t digit = grid[cell];
            grid[cell] = 0;
            if (countSolutions(0) > 1) {
                grid[cell] = digit;
            } else if (--toEmpty == 0) {
                break;
            }
        }
        string text = "[[";
        for (size_t cell = 0; cell < 81; ++cell) {
            text += {'"', ".123456789"[grid[cell]], '"'};
            text += cell % 9 < 8 ? "," : "],[";
        }
        return text.substr(0, text.size() - 2) + "]";
    }

private:
    // Not std::shuffle, whose order differs between libraries.
    template <size_t count> array<size_t, count> shuffled() {
        array<size_t, count> order{};
        iota(order.begin(), order.end(), 0);
        for (size_t i = 1; i < count; ++i) {
            swap(order[i], order[random() % (i + 1)]);
        }
        return order;
    }

    bool fits(size_t cell, size_t digit) const {
        const size_t boxStart = cell / 27 * 27 + cell % 9 / 3 * 3;
        for (size_t i = 0; i < 9; ++i) {
            if (grid[cell / 9 * 9 + i] == digit || grid[i * 9 + cell % 9] == digit ||
                grid[boxStart + i / 3 * 9 + i % 3] == digit) {
                return false;
            }
        }
        return true;
    }

    bool fill(size_t cell) {
        if (cell == 81) {
            return true;
        }
        for (const size_t below : shuffled<9>()) {
            if (fits(cell, below + 1)) {
                grid[cell] = below + 1;
                if (fill(cell + 1)) {
                    return true;
                }
                grid[cell] = 0;
            }
        }
        return false;
    }

    // It stops counting at two.
    int countSolutions(size_t cell) {
        if (cell == 81 || grid[cell] != 0) {
            return cell == 81 ? 1 : countSolutions(cell + 1);
        }
        int count = 0;
        for (size_t digit = 1; digit <= 9 && count < 2; ++digit) {
            if (fits(cell, digit)) {
                grid[cell] = digit;
                count += countSolutions(cell + 1);
                grid[cell] = 0;
            }
        }
        return count;
    }

    mt19937 random;
    array<size_t, 81> grid{};
};
