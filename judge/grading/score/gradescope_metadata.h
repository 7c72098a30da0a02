#pragma once

#include "model/assignment.h"
#include "model/grades.h"

namespace judge {

/// By Gradescope's submission_metadata.json. Its due time counts, which for a student with an
/// extension is their own. Throws InputError.
Lateness lateness_on_gradescope(const fs::path& metadata, const Assignment& assignment);

} // namespace judge
