#pragma once

// Changes a problem file as text, so that its comments, order and layout all stay.

#include "model/problem.h"

#include <map>
#include <string>
#include <vector>

namespace judge {

/// Encoded answers for the cases that a problem has, by their position.
struct StoredAnswers {
    std::map<size_t, std::string> expected;
    /// To add to a case's "also".
    std::map<size_t, std::string> others;
};

/// `text` must load as `problem`.
std::string edit_problem(const std::string& text, const Problem& problem,
                         const StoredAnswers& answers, const std::vector<Case>& added);

/// Sets a key to a string. A new one goes before "cases".
std::string with_key(const std::string& text, const std::string& key, const std::string& value);

} // namespace judge
