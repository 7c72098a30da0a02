#pragma once

#include <cstdint>
#include <initializer_list>
#include <utility>
#include <vector>

namespace judge {

/// SplitMix64. Unlike the standard distributions, it gives the same for a seed on every machine,
/// and it costs nothing to seed for each input.
class Random {
public:
    explicit Random(uint64_t seed) : state_(seed) {}

    uint64_t next() {
        uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
        return bits ^ (bits >> 31);
    }

    /// The number that lies `fraction` / 2^64 of the way from `low` to just past `high`.
    static int64_t at_fraction(uint64_t fraction, int64_t low, int64_t high) {
        const __uint128_t count =
            __uint128_t{static_cast<uint64_t>(high) - static_cast<uint64_t>(low)} + 1;
        return static_cast<int64_t>(static_cast<uint64_t>(low) +
                                    static_cast<uint64_t>(count * fraction >> 64));
    }

    int64_t from(int64_t low, int64_t high) { return at_fraction(next(), low, high); }
    size_t below(size_t count) { return static_cast<size_t>(__uint128_t{next()} * count >> 64); }
    bool one_in(size_t count) { return below(count) == 0; }

    template <class Item> Item among(std::initializer_list<Item> items) {
        return items.begin()[below(items.size())];
    }

    template <class Item> void shuffle(std::vector<Item>& items) {
        for (size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    uint64_t state_;
};

} // namespace judge
