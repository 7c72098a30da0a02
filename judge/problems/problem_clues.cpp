#include "problems/problem_clues.h"

#include "base/pattern.h"
#include "base/text.h"
#include "problems/repository/repository.h"

namespace judge {
namespace {

/// `a.cpp.txt` gives "a", and `9.palindrome-number.py` keeps its number.
std::string stem_of_solution(const fs::path& path) {
    return (has_extension(path, {".txt"}) ? path.stem() : path).stem().string();
}

} // namespace

ProblemClues::ProblemClues(const Source& source, const Language& language)
    : folder(fs::absolute(source.path).lexically_normal().parent_path()),
      file_name(stem_of_solution(source.path)), folder_name(folder.filename().string()),
      declared(find_directive(source, language.traits.lexical_rules, "problem")) {
    const std::string text = decode_text(source.bytes).text;
    const bool has_examples = (contains(text, "Input:") && contains(text, "Output:")) ||
                              (contains(text, "示例") && contains(text, "输出"));
    const bool is_in_problems_folder = !is_file(folder / repository_file_name) &&
                                       (folder_name.is_title() || is_file(folder / "README.md") ||
                                        is_file(folder / "question.md"));
    has_own_problem =
        has_examples || is_in_problems_folder || file_name.whole.starts_with("solution");
    for (const std::string_view line : split(text, '\n')) {
        if (!plugin_number && contains(line, "@lc ")) {
            plugin_number = parse_number<int64_t>(trim(between(line, " id=", " ")));
        }
        if (linked.empty() && contains(line, "/problems/")) {
            // A link within a sentence may well be to a similar problem.
            static const Pattern link_alone(
                R"([\s#/*]*((?i:link|url|source|problem|question)\W+|(题目)?链接\W+)?http\S+[\s*/]*)");
            linked = link_alone.match(line) ? linked_slug(line) : "";
        }
    }
}

} // namespace judge
