#pragma once

#include "model/assignment.h"

#include <string>

namespace judge {

/// Throws InputError if it names a statement that is not there.
void require_statement_file(const Problem& problem);

/// When it is due, and what late work costs. Empty if it sets neither.
std::string deadline_text(const Assignment& assignment);

class Language;

/// Where a handout has these. Each file is named after its problem, so that they can be handed in
/// side by side.
fs::path starter_path(const Problem& problem, const Language& language);
fs::path statement_path(const Problem& problem);

/// The handout's README, in Markdown.
std::string instructions_for(const Assignment& assignment);

} // namespace judge
