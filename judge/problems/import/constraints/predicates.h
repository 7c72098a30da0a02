#pragma once

#include "problems/import/constraints/subjects.h"

namespace judge {

/// Lines that say a phrase such as "is sorted" of each subject. The phrase is in standard wording.
/// Nothing unless all of it is understood, and holds in the examples.
std::optional<RuleLines> read_predicate(const Subjects& subjects, const std::string& phrase,
                                        const KnownInputs& inputs);

} // namespace judge
