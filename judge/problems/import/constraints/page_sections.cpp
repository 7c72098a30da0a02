#include "problems/import/constraints/page_sections.h"

#include "base/text.h"
#include "base/unicode.h"
#include "problems/import/constraints/notation.h"
#include "problems/import/html_text.h"

#include <algorithm>

namespace judge {
namespace {

/// Anything longer is data, and only its start is looked at.
constexpr size_t max_paragraph_characters = 3000;

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
struct SectionPhrases {
    /// The marks of a comment, a quotation or a heading; a bullet; and the text.
    Pattern marked_line{R"((?s)\s*((?:/\*+|\*(?=\s|$)|//+|#+|>(?!=))?)\s*)"
                        R"(((?:[-+*•·](?=\s)|\d{1,2}\.(?=\s))?)\s*(.*))"};
    Pattern heading{R"((?i)(?:constraints?|提示|约束(?:条件)?|限制(?:条件)?|数据范围))"
                    R"( ?(?:[:：] ?(.*))?)"};
    /// Older pages have this in its place.
    Pattern note_heading{R"((?i)(?:notes?|注意|说明) ?[:：]())"};
    Pattern note{R"((?i)^(note|注意) ?[:：])"};
    Pattern example{R"((?i)^(example|示例|样例) ?\d* ?([:：]|$)|^(input|输入) ?[:：])"};
    Pattern follow_up{R"((?i)^(follow[- ]?ups?\b|进阶|扩展|拓展))"};

    /// What follows the constraints.
    Pattern ending = Pattern::any_of({
        // other sections
        R"((?i)^(solutions?|hints?|approach|editorial|解法|题解|提示|方法一) ?\d*( ?[:：]|$))",
        R"((?i)^how the .* is represented in test cases|^如何表示测试用例)",
        // the site's own
        R"(^(seen this question|related topics|similar questions|discussion|copyright|©|<style))",
        R"(^(accepted|submissions|acceptance rate|topics|companies)[ :\d.,/KM%]*$)",
        R"(^(面试中遇到过|通过次数|提交次数|通过率|相关(标签|企业|话题|题目)|相似题目|来源|👍))",
        // code, and what editors put around it
        R"(^(class \w|(public|struct|def|import|package|using|from|func|impl|var) .*[;:{]$))",
        R"(^(import \w|from \w+ import|include ?[<"]|definition for|@lc|leetcode submit|\{))",
    });
    Pattern closes_block{R"(^\s*(\*+/|```|"""|---+\s*$))"};

    Pattern ends_midway{R"((,|[<=>+*]|\b(and|or|of|the|to|in|is|are|an|that|be|only|English))$)"};
    Pattern ends_sentence{R"([.:?!。：？]$)"};
    Pattern sentence_break{
        R"((?<=[^.]\.|\?)(?<!i\.e\.|e\.g\.|ie\.|etc\.) (?=[A-Z]|[a-z]\w*[\[ ])|(?<=[。？]) ?(?=.))"};
};
// NOLINTEND(bugprone-suspicious-missing-comma)

const SectionPhrases& section_phrases() {
    static const SectionPhrases compiled;
    return compiled;
}

struct PageLine {
    std::string text;
    bool has_bullet = false;
    std::string mark{}; ///< of a comment, or of a heading in Markdown
    bool closes_block = false;
};

using PageLines = std::vector<PageLine>;

/// Up to the solutions, if the page has any.
PageLines page_lines(const PastedText& pasted) {
    PageLines lines;
    for (const Line& line : visible_lines(pasted.text)) {
        if (line.text.starts_with("## Solutions") || line.text.starts_with("## 解法")) {
            break;
        }
        if (trim(line.text).empty()) {
            lines.emplace_back();
            continue;
        }
        const std::string start = shorten(line.text, max_paragraph_characters);
        if (const auto parts = section_phrases().marked_line.match(start)) {
            lines.push_back({without_markup((*parts)[3]), !(*parts)[2].empty(), (*parts)[1],
                             section_phrases().closes_block.is_in(start)});
        }
    }
    return lines;
}

/// Editors break a comment's lines at about 80 columns.
bool is_wrapped(const PageLine& line, const PageLine& next) {
    constexpr size_t min_wrapped_columns = 68;
    constexpr size_t max_wrapped_columns = 120;
    if (line.text.empty() || next.text.empty() || next.has_bullet ||
        section_phrases().ends_sentence.is_in(line.text)) {
        return false;
    }
    const size_t columns = display_width(line.text);
    const bool is_full = columns >= min_wrapped_columns && columns <= max_wrapped_columns;
    return section_phrases().ends_midway.is_in(line.text) ||
           (is_full && !contains(next.text, "<=") &&
            (!line.mark.empty() || !contains(line.text, "<")));
}

std::vector<PageSentence> sentences_of(const PageLines& lines) {
    std::vector<PageSentence> sentences;
    std::string paragraph;
    for (size_t i = 0; i < lines.size(); ++i) {
        paragraph += lines[i].text;
        if (i + 1 < lines.size() && paragraph.size() < max_paragraph_characters &&
            is_wrapped(lines[i], lines[i + 1])) {
            paragraph += ' ';
            continue;
        }
        const std::string broken = section_phrases().sentence_break.replace(paragraph, "\n");
        for (const std::string_view sentence : split(broken, '\n')) {
            sentences.push_back({std::string(sentence), in_ascii_signs(sentence)});
        }
        paragraph.clear();
    }
    return sentences;
}

/// The site has a button called 提示 above the statement, so one after an example comes first.
PageLines::iterator find_heading(PageLines& lines) {
    const auto example = std::ranges::find_if(
        lines, [](const PageLine& line) { return section_phrases().example.is_in(line.text); });
    const auto find_from = [&](PageLines::iterator start, const Pattern& heading) {
        return std::find_if(start, lines.end(),
                            [&](const PageLine& line) { return heading.match(line.text); });
    };
    // An example may have a remark under the same word, but not on a line of its own.
    auto found = std::find_if(example, lines.end(), [](const PageLine& line) {
        const auto parts = section_phrases().heading.match(line.text);
        return parts && (*parts)[1].empty();
    });
    if (found == lines.end()) {
        found = find_from(example, section_phrases().heading);
    }
    if (found == lines.end()) {
        found = find_from(example, section_phrases().note_heading);
    }
    if (found == lines.end()) {
        found = std::ranges::find_if(lines, [](const PageLine& line) {
            return line.text != "提示" && section_phrases().heading.match(line.text);
        });
    }
    return found;
}

/// Leaves out examples and follow-ups, but not a note that comes after one.
PageLines statement_among(const PageLines& lines) {
    PageLines statement;
    bool is_task = true;
    for (const PageLine& line : lines) {
        const SectionPhrases& phrases = section_phrases();
        is_task = is_task && !phrases.example.is_in(line.text);
        if ((is_task && !phrases.follow_up.is_in(line.text)) || phrases.note.is_in(line.text)) {
            statement.push_back(line);
        }
    }
    return statement;
}

bool ends_rules(const PageLine& line, const PageLine& heading) {
    const SectionPhrases& phrases = section_phrases();
    const bool opens_starters_comment = line.mark != heading.mark && !contains(line.text, "<=") &&
                                        (line.mark.starts_with('/') || line.mark == "#");
    return line.closes_block || opens_starters_comment || phrases.ending.is_in(line.text) ||
           phrases.follow_up.is_in(line.text) || phrases.example.is_in(line.text);
}

void restore_powers(PageSections& page) {
    static const Pattern power(R"(\d\^[\d(-])");
    const auto has_power = [](const PageSentence& sentence) { return power.is_in(sentence.text); };
    if (std::ranges::any_of(page.rules, has_power) ||
        std::ranges::any_of(page.statement, has_power)) {
        return;
    }
    for (PageSentence& rule : page.rules) {
        rule.text = with_powers_restored(rule.text, page.restored_powers);
    }
}

} // namespace

PageSections find_sections(const std::vector<PastedText>& texts) {
    for (const PastedText& pasted : texts) {
        PageLines lines = page_lines(pasted);
        const auto heading = find_heading(lines);
        if (heading == lines.end()) {
            continue;
        }
        const auto same_line = section_phrases().heading.match(heading->text);
        heading->text = same_line ? (*same_line)[1] : "";
        const auto end = std::find_if(
            heading, lines.end(), [&](const PageLine& line) { return ends_rules(line, *heading); });
        PageSections page{sentences_of(statement_among({lines.begin(), heading})),
                          sentences_of({heading, end})};
        if (!is_html(pasted.text)) {
            restore_powers(page);
        }
        if (!page.rules.empty()) {
            return page;
        }
    }
    return {};
}

} // namespace judge
