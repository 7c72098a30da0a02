#pragma once

// Files for a problem that its author must finish.

#include "lang/language.h"

#include <string>

namespace judge {

struct Stub {
    fs::path path; ///< relative to the problem file
    std::string text;
};

Stub checker_stub(const Problem& problem, const Language& language);

/// Nothing unless the problem has a hidden API that does not come with the judge.
std::optional<Stub> api_stub(const Problem& problem, const Language& language);

/// Names the files of an API of its own. Two problems may have a method of one name, but not a
/// slug.
void name_api_after_slug(Problem& problem);

} // namespace judge
