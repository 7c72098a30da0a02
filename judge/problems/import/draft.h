#pragma once

#include "lang/language.h"
#include "problems/import/pasted_text.h"

#include <string>
#include <vector>

namespace judge {

struct OpenOrder {
    CompareMode freed; ///< what `compare` should be if the order is free
    bool is_hinted_at; ///< some words on the page may yet give an order
};

/// A problem as it was understood from pasted text.
struct Draft {
    Problem problem;
    const Language* language; ///< for the starter
    std::vector<std::string> inferred{};
    /// What was inferred of how answers are compared, which a checker would replace.
    std::vector<std::string> on_comparing{};
    std::vector<std::string> warnings{};
    /// If the page allows several right answers, the warning that says so.
    std::optional<std::string> several_answers{};
    /// Set where the page leaves the order of the answer open, so that `compare` may be too strict.
    std::optional<OpenOrder> open_order{};
    /// Right answers differ by chance, so that no stored answer can judge them.
    bool is_random = false;
    /// "104 as 10^4", for each power whose superscript was lost.
    std::vector<std::string> restored_powers{};
};

/// Throws InputError, which names every example that cannot be read.
Draft draft_problem(const std::vector<PastedText>& texts);

} // namespace judge
