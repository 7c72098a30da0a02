#pragma once

#include "lang/language.h"
#include "problems/import/pasted_text.h"

#include <optional>

namespace judge {

/// The code in a paste, outlined by the same reader that `run` uses.
struct PastedCode {
    const Language* language;
    size_t lines_before; ///< in the paste
    std::string text;
    Outline outline;

    std::vector<Token> tokens_of(const FunctionOutline& function) const;
    std::string_view text_of(const FunctionOutline& function) const;
};

/// All of a source file. In other text, all from the first class that has a method, or else from
/// the first function.
std::optional<PastedCode> find_code(const PastedText& pasted);

} // namespace judge
