#pragma once

// What is done with the inputs that a user chose, once they are cases.

#include "inputs/input_source.h"

#include <functional>

namespace judge {

/// Told a label, "note" or "warning", and what the user should know.
using ShowNotice = std::function<void(std::string_view label, const std::string& message)>;

/// The sizes that `N` and `A..B` stand for, ascending. Throws InputError past `source`'s largest.
std::vector<int64_t> sizes_in(const std::vector<std::string>& typed, const InputSource& source);

/// A sentence for each case that breaks a constraint, or that the validator refuses.
std::vector<std::string> breaches_among(const std::vector<const Case*>& cases,
                                        const Problem& problem, const BuildOptions& options);

/// Gives each case that has no expected answer that of the problem's reference, if it has one.
void expect_reference_answers(const std::vector<Case*>& cases, const Problem& problem,
                              const BuildOptions& options, const ShowNotice& show);

} // namespace judge
