#pragma once

// The plug-ins for VS Code and JetBrains, and leetgo, send LeetCode only what stands between two
// comments. Around it people keep earlier tries and a `main`.

#include "lang/lexer.h"

#include <optional>
#include <string>

namespace judge {

/// The text with the code outside those comments blanked, but for its imports. Nothing if it lacks
/// the comments.
std::optional<std::string> submitted_part(std::string_view text, const LexicalRules& rules);

/// Whether a class of that part is defined again outside it, so that only the part can be built.
bool repeats_submitted_class(std::string_view text, const LexicalRules& rules);

} // namespace judge
