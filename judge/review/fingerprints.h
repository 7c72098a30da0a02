#pragma once

// What is left of code when its names, comments, layout and order are taken away.

#include "review/own_code.h"

#include <cstdint>
#include <functional>
#include <set>
#include <vector>

namespace judge {

/// Stands for a clause, or for two that use the same name. No renaming changes it.
using Fingerprint = uint32_t;

/// In rising order and without repeats.
std::vector<Fingerprint> fingerprints_of(const CodeFile& file);

/// The lines, counted from 1, of the clauses that have a fingerprint which is picked.
std::set<size_t> lines_with(const CodeFile& file,
                            const std::function<bool(Fingerprint)>& is_picked);

} // namespace judge
