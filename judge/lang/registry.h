#pragma once

#include "lang/language.h"

#include <string_view>
#include <vector>

namespace judge {

const std::vector<const Language*>& languages();

/// "C++, Python or Java"
std::string language_names();

/// For what `judge new` writes and shows where nothing names a language.
const Language& default_language();

/// By the file's extension; null if it is no solution.
const Language* language_of(const fs::path& path);

/// The same for a file that is known to be a solution. It may also be a header or a notebook, or
/// have had ".txt" added to its name.
const Language* language_of_solution(const fs::path& path);

/// By the look of the first class in it; null if it has none.
const Language* language_of_code(std::string_view text);

/// By its id; null if there is none.
const Language* language_called(std::string_view id);

/// Whether it is a solution in any language, or a file that one may use.
bool is_source_file(const fs::path& path);

} // namespace judge
