#pragma once

#include "base/encoding.h"
#include "base/files.h"
#include "lang/lexer.h"
#include "model/failure.h"

#include <functional>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace judge {

constexpr size_t max_source_bytes = mib;

/// The solution cannot be built. The message is the whole explanation.
struct CompileError : std::runtime_error {
    explicit CompileError(const std::string& message,
                          std::optional<SourceLocation> first_error = {},
                          Failure::Kind why = Failure::Kind::DoesNotCompile)
        : std::runtime_error(message), location(std::move(first_error)), kind(why) {}

    std::optional<SourceLocation> location;
    Failure::Kind kind;
};

/// Gives the bytes of a file near the solution, or nothing if it is absent or off limits.
using FileReader = std::function<std::optional<std::string>(const fs::path&)>;

/// A solution as its author saved it. It may come from a disk, a commit or an archive.
struct Source {
    fs::path path; ///< as messages should name it
    std::string bytes;
    FileReader read_nearby;
};

/// Reads just enough of a larger file to show that it is past `max_source_bytes`.
std::optional<std::string> read_source_bytes(const fs::path& path);

/// Reads a solution from disk; of a notebook, only the code. Throws InputError if it cannot be
/// read.
Source read_source(const fs::path& path);

struct CleanText {
    std::string text;
    Encoding encoding;
    std::vector<std::string> notes; ///< what was changed, besides the encoding
};

/// Undoes what editors and web pages do to source in any language: encodings, line endings, odd
/// spaces outside literals, Markdown fences, earlier tries around a plug-in's marks. Every line
/// keeps its number.
CleanText normalise(std::string bytes, const LexicalRules& rules);

/// Any text as one line of a comment. A backslash at its end would continue a C++ comment, and Java
/// reads `\u` in one.
std::string as_comment_text(std::string_view text);

/// Each name that follows `class`, or stands between another word or a type and `(`: all that the
/// code might define.
std::set<std::string> declared_names(const Source& source, const LexicalRules& rules);

/// What a comment such as `judge: expect WA` says.
struct Directive {
    std::string word;
    size_t line;
};

/// The word after `judge:` and `name` in a comment.
std::optional<Directive> find_directive(const Source& source, const LexicalRules& rules,
                                        std::string_view name);

} // namespace judge
