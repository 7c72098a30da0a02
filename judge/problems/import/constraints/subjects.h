#pragma once

#include "problems/import/constraints/known_inputs.h"

namespace judge {

/// What a sentence speaks of.
struct Subjects {
    /// Paths or other expressions. A tuple such as `(u, v)` is one, without its brackets.
    std::vector<std::string> paths{};
    /// "integers", in "all integers of nums". Empty where the paths themselves are meant.
    std::string item_noun{};
    /// " for search", where only the calls of one method are meant.
    std::string condition{};
};

std::optional<Subjects> read_subjects(std::string_view phrase, const KnownInputs& inputs);

/// The parts of "a, b, and c" or "a or b".
std::vector<std::string> listed_items(std::string_view phrase);

} // namespace judge
