#pragma once

// The many ways in which pages spell one formula.

#include "base/pattern.h"

#include <map>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// Every match of `from` becomes `to`, in which `$1` is the first group.
struct Rewrite {
    Rewrite(std::string_view expression, std::string_view replacement)
        : from(expression), to(replacement) {}

    Pattern from;
    std::string to;
};

/// Applies each in turn, and leaves single spaces.
std::string rewritten(std::string_view text, const std::vector<Rewrite>& rewrites);

/// Without Markdown, LaTeX and odd spaces, and with `10^4` for 10⁴. Still fit to be quoted.
std::string without_markup(std::string_view line);

/// With ASCII for signs such as ≤ and ，, and no spaces beside Chinese.
std::string in_ascii_signs(std::string_view text);

/// Reads `105` as `10^5` and `231` as `2^31`, which is what a browser makes of them. Adds each
/// such reading to `readings`, as "105 as 10^5".
std::string with_powers_restored(std::string_view text, std::set<std::string>& readings);

/// The words that could be names, in order. Those in quotes or after a dot are left out.
std::vector<std::string> names_in(std::string_view text);

bool mentions(std::string_view text, const std::string& name);

/// Replaces all the names at once.
std::string renamed(std::string_view text, const std::map<std::string, std::string>& new_names);

} // namespace judge
