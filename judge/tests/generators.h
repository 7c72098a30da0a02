#pragma once

// Seeded random types, values and damage for property tests.

#include "model/type.h"

#include <random>
#include <string>

namespace judge::testing {

class Generator {
public:
    explicit Generator(unsigned seed) : random(seed) {}

    size_t below(size_t bound) { return random() % bound; }
    Type type(size_t depth = 0);
    /// A value of `type`, as the JSON that the judge would print for it.
    std::string json(const Type& type);
    std::string mutate(std::string text);

    std::mt19937_64 random;
};

std::string encode(const Type& type, std::string json);

} // namespace judge::testing
