#pragma once

#include "lang/lexer.h"

namespace judge {

constexpr LexicalRules cpp_rules{
    .has_preprocessor = true, .has_raw_strings = true, .has_quotes_in_numbers = true};

} // namespace judge
