#pragma once

// The names that a page's constraints use, and the starter code lacks.

#include "problems/import/constraints/known_inputs.h"
#include "problems/import/constraints/page_sections.h"
#include "problems/import/examples.h"

namespace judge {

/// Puts the parameters' names in place of what the page calls them.
void use_parameter_names(const std::vector<PastedExample>& examples, const KnownInputs& inputs,
                         PageSections& page);

/// Defines fields such as those of `edges[i] = [u, v]`, and sizes such as `n`.
void define_page_names(PageSections& page, KnownInputs& inputs);

/// Writes `u` for the page's `ui`, where that name is free.
RuleLines with_short_field_names(RuleLines lines, const KnownInputs& inputs);

} // namespace judge
