#pragma once

#include "problems/import/pasted_text.h"

#include <set>
#include <string>
#include <vector>

namespace judge {

/// No real page comes near these, which keep the cost of reading one bounded.
constexpr size_t max_page_rules = 60;
constexpr size_t max_statement_sentences = 200;

struct PageSentence {
    std::string written; ///< in the page's own words, for quoting
    std::string text;    ///< with ASCII signs and its powers restored, for reading
};

/// The parts of a page that speak of its inputs.
struct PageSections {
    /// The task, without its examples.
    std::vector<PageSentence> statement{};
    /// What stands under "Constraints". Empty if there is no such heading.
    std::vector<PageSentence> rules{};
    /// Each number that was taken for a power, as in "105 as 10^5".
    std::set<std::string> restored_powers{};
};

/// The sections of the first text that has constraints.
PageSections find_sections(const std::vector<PastedText>& texts);

} // namespace judge
