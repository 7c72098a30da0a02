#pragma once

// Pages say one thing in many ways. These bring them down to the few that the readers know.

#include <string>

namespace judge {

/// Without "it is guaranteed that" and the like, with each verb in one form ("is", "contains",
/// "has no", "<="), and with phrases such as "the length of s" as expressions. `@tree`, `@list` and
/// `@nodes` stand for each parameter that is a tree, a linked list, or either.
std::string in_standard_wording(std::string_view english);

/// Translates word for word, as far as it knows the words. Any that it leaves in Chinese keep the
/// sentence from being read.
std::string chinese_in_english(std::string_view chinese);

} // namespace judge
