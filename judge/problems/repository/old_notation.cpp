#include "problems/repository/old_notation.h"

#include "base/pattern.h"
#include "base/text.h"
#include "base/unicode.h"
#include "problems/import/examples.h"
#include "problems/repository/tree_drawing.h"

#include <algorithm>

namespace judge {
namespace {

struct StatementLine {
    std::string mark; ///< of a comment
    std::string text;
};

std::vector<StatementLine> statement_lines(std::string_view statement) {
    static const Pattern marked(R"((\s*(?:#|//|\*(?!\*))|)(.*))");
    // The plug-in for VS Code puts a word joiner in place of a drawing's first space.
    const std::string text = replace_all(statement, "\u2060", " ");
    std::vector<StatementLine> lines;
    for (const std::string_view line : split(text, '\n')) {
        const auto parts = marked.match(line);
        lines.push_back(parts ? StatementLine{(*parts)[1], (*parts)[2]}
                              : StatementLine{"", std::string(line)});
    }
    return lines;
}

bool is_row_of_drawing(std::string_view row) {
    return row.find_first_not_of("-0123456789 /\\") == std::string_view::npos;
}

bool is_row_of_edges(std::string_view row) {
    return row.find_first_not_of(" /\\") == std::string_view::npos;
}

/// A drawing beside a list only shows it again, and is dropped.
std::vector<std::string> without_drawing(std::vector<std::string> rows) {
    if (std::ranges::none_of(rows, is_row_of_edges)) {
        return rows;
    }
    const auto first = std::ranges::find_if(rows, is_row_of_drawing);
    const auto stop = std::find_if_not(first, rows.end(), is_row_of_drawing);
    if (contains(join(rows, ""), "[")) {
        rows.erase(first, stop);
    } else if (const auto tree = level_order_of_drawing({first, stop})) {
        rows.insert(rows.erase(first, stop), *tree);
    }
    return rows;
}

/// What stands in double quotes stays as it is.
std::string in_modern_notation(const std::string& value) {
    static const Pattern outside_quotes(R"(("[^"]*")|[^"]+)");
    static const Pattern chain(R"(\(?(-?\d+(?:\s*->\s*(?:-?\d+|(?i:null)))+)\)?)");
    static const std::vector<std::pair<Pattern, std::string>> rewrites = {
        {Pattern(R"(\s*->\s*(?i:null))"), ""},
        {Pattern(R"(\s*->\s*)"), ","},
        {Pattern(R"(\]\s*\+\s*\[)"), "], ["},
        {Pattern(R"(\{)"), "["},
        {Pattern(R"(\})"), "]"},
        {Pattern(R"(\b([A-Za-z]\w*)\s?[:：])"), "$1 ="},
        {Pattern(R"(,?\s*(和|\band\b))"), ","}};
    return outside_quotes.replace_each(value, [](const Pattern::Groups& part) {
        if (!part[1].empty()) {
            return part[0];
        }
        std::string text = chain.replace(part[0], "[$1]");
        for (const auto& [old_form, modern] : rewrites) {
            text = old_form.replace(text, modern);
        }
        return text;
    });
}

/// Takes the rows of the value that starts on line `first`, and leaves those lines empty. An input
/// goes up to the next label, and an output no further than its paragraph.
std::vector<std::string> take_value_rows(std::vector<StatementLine>& lines, size_t first,
                                         bool is_input) {
    static const Pattern caption(R"([^\[\]"=]*\p{L}{2}[:：]\s*)"); // "the following tree:"
    static const Pattern remark(R"(^\s*\p{L}+[:：])");
    std::vector<std::string> rows;
    for (size_t i = first; i < lines.size() && lines[i].mark == lines[first].mark; ++i) {
        const std::string row = lines[i].text;
        const bool is_empty = trim(row).empty();
        if ((i > first && starts_with_label(without_decoration(row))) || contains(row, "```") ||
            (!is_input && !rows.empty() && (is_empty || remark.is_in(row)))) {
            break;
        }
        if (!is_empty && !caption.match(row)) {
            rows.push_back(row);
        }
        lines[i].text.clear();
    }
    return rows;
}

} // namespace

std::string with_wrapped_lines_joined(const std::string& solution) {
    static const Pattern wrapped(R"((?m)^(?:(//|# ).{78}\n)+\1.*$)");
    static const Pattern line_break(R"(\n(//|# ))");
    const size_t code_at = solution.find("leetcode submit region begin");
    if (code_at == std::string::npos) {
        return solution;
    }
    const auto join_lines = [](const Pattern::Groups& found) {
        std::string joined = line_break.replace(found[0], "");
        for (auto breaks = std::ranges::count(found[0], '\n'); breaks > 0; --breaks) {
            joined += "\n" + found[1];
        }
        return joined;
    };
    const size_t line_start = solution.rfind('\n', code_at) + 1;
    return wrapped.replace_each(solution.substr(0, line_start), join_lines) +
           solution.substr(line_start);
}

std::string with_modern_examples(std::string_view statement) {
    static const Pattern labelled(R"((\s*\**(?:(Input|输入)|Output|输出)\**\s?[:：]\**)(.*))");
    std::vector<StatementLine> lines = statement_lines(statement);
    std::string modern;
    for (size_t i = 0; i < lines.size(); ++i) {
        if (const auto parts = labelled.match(lines[i].text)) {
            const std::string& label = (*parts)[1];
            lines[i].text = std::string(display_width(label), ' ') + (*parts)[3];
            const auto rows = without_drawing(take_value_rows(lines, i, !(*parts)[2].empty()));
            lines[i].text = label + " " + in_modern_notation(join(rows, " "));
        }
        modern += lines[i].mark + lines[i].text + "\n";
    }
    return modern;
}

} // namespace judge
