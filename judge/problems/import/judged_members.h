#pragma once

// Which class and which methods are the problem's, in code that may be a finished solution.

#include "problems/import/examples.h"
#include "problems/import/pasted_code.h"
#include "problems/import/prose.h"

#include <vector>

namespace judge {

struct JudgedMembers {
    const ClassOutline* owner = nullptr; ///< null for a function outside any class
    /// As the examples call it, if it is a design class. Else empty.
    std::string design_name{};
    const FunctionOutline* constructor = nullptr;
    /// One, unless it is a design class.
    std::vector<const FunctionOutline*> methods{};
};

/// Throws InputError if there is no method at all.
JudgedMembers find_judged_members(const PastedCode& code,
                                  const std::vector<PastedExample>& examples, const Prose& prose);

/// The public methods that nothing in the class calls but its `main` and its tests.
std::vector<const FunctionOutline*> entry_points(const PastedCode& code,
                                                 const std::vector<FunctionOutline>& methods);

} // namespace judge
