#pragma once

// What the names of files and folders, and links in them, say about a problem.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// A name such as `0009-palindrome-number`, `[9]回文数`, `P9_PalindromeNumber` or `attempt`.
struct ProblemName {
    /// Of a folder's name, or of a file's without its extension.
    explicit ProblemName(std::string_view name);

    /// Whether it reads as a problem's title, and not as a variant's such as `two_pointers`.
    bool is_title() const;

    std::string whole; ///< as a slug
    std::string words; ///< the same without the number
    std::optional<int64_t> number;
    /// The number is a problem's, and no mere count as in `2.py` or `01-arrays`.
    bool has_firm_number = false;
};

/// "two-sum-ii" for "Two Sum II" and "TwoSumII".
std::string slug_of(std::string_view title);

/// Whether two slugs differ only in a final Roman numeral, as those of a series of problems do.
bool are_of_one_series(std::string_view slug, std::string_view other);

/// The slug in the first link to a problem's page on LeetCode. Empty if there is none.
std::string linked_slug(std::string_view text);

} // namespace judge
