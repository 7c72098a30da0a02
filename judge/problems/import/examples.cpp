#include "problems/import/examples.h"

#include "base/text.h"
#include "base/unicode.h"
#include "model/json.h"
#include "problems/import/html_text.h"

#include <algorithm>
#include <deque>

namespace judge {
namespace {

constexpr size_t nowhere = std::string_view::npos;

enum class Label { None, Example, Input, Output, Other };

/// Takes a label off the front of an undecorated line.
Label take_label(std::string& line) {
    static const std::vector<std::pair<std::string_view, Label>> labels = {
        {"example", Label::Example},   {"示例", Label::Example},  {"input", Label::Input},
        {"输入", Label::Input},        {"output", Label::Output}, {"输出", Label::Output},
        {"explanation", Label::Other}, {"解释", Label::Other},    {"constraints", Label::Other},
        {"提示", Label::Other},        {"note", Label::Other},    {"explain", Label::Other},
        {"follow up", Label::Other},   {"注意", Label::Other},    {"说明", Label::Other}};
    const size_t start = std::min(line.find_first_not_of("-_ "), line.size());
    const std::string lower = lowercase(std::string_view(line).substr(start, 16));
    for (const auto& [word, label] : labels) {
        if (!lower.starts_with(word)) {
            continue;
        }
        const size_t after =
            std::min(line.find_first_not_of(label == Label::Example ? " *_0123456789" : " *_",
                                            start + word.size()),
                     line.size());
        const bool has_colon = after < line.size() && line[after] == ':';
        if (has_colon || after == line.size() || (label != Label::Example && line[after] == '[')) {
            line.erase(0, has_colon ? line.find_first_not_of(" *_", after + 1) : after);
            return label;
        }
    }
    return Label::None;
}

Label label_of(std::string line) {
    return take_label(line);
}

bool is_part_of_example(Label label) {
    return label == Label::Example || label == Label::Input || label == Label::Output;
}

/// Some pages copy a whole example as one line.
std::vector<Line> one_label_per_line(const std::vector<Line>& visible) {
    std::vector<Line> lines;
    for (const auto& [number, text] : visible) {
        std::string rest = without_decoration(text);
        if (!is_part_of_example(label_of(rest))) {
            lines.push_back({number, text}); // it may go on with a string, and so stays as it is
            continue;
        }
        for (const char* label : {"Input:", "输入:", "Output:", "输出:", "Explanation:", "解释:"}) {
            const size_t at = find_unquoted(rest, label);
            if (at != nowhere && at > 2 && is_part_of_example(label_of(rest))) {
                lines.push_back({number, rest.substr(0, at)});
                rest.erase(0, at);
            }
        }
        lines.push_back({number, rest});
    }
    return lines;
}

/// What follows one label, up to the end of its value.
struct Part {
    Label label;
    size_t line;
    std::string text{};
    bool is_numbered_heading = false;
    bool may_lack_a_space = false;
    /// The lines that follow its value.
    std::string rest{};
};

/// Puts a value together from its lines, in one pass. Editors wrap long ones at any character.
class ValueReader {
public:
    explicit ValueReader(Part& part) : part_(part) {}

    /// Whether every bracket and string is closed, and nothing more is promised.
    bool is_complete() const {
        const std::string_view text = trim(part_.text);
        return depth_ <= 0 && !in_string_ && !text.empty() && !text.ends_with('=') &&
               !text.ends_with(',');
    }

    /// `plain` is `raw` without its decoration.
    void add(std::string_view raw, std::string plain) {
        if (in_string_) {
            plain = rest_of_string(raw);
        } else if (!splits_a_word(plain)) {
            part_.text += '\n';
        }
        for (size_t i = 0; i < plain.size(); ++i) {
            if (plain[i] == '\\') {
                ++i;
            } else if (plain[i] == '"') {
                in_string_ = !in_string_;
                string_at_ = part_.text.size() + i;
            } else if (!in_string_) {
                depth_ += (plain[i] == '[' ? 1 : 0) - (plain[i] == ']' ? 1 : 0);
            }
        }
        part_.text += plain;
    }

private:
    /// The mark that starts each line of a comment or of a quoted block is no part of it.
    std::string rest_of_string(std::string_view raw) {
        for (const std::string_view mark : {"// ", "//", "# ", " * ", "> "}) {
            if (raw.starts_with(mark)) {
                raw.remove_prefix(mark.size());
                break;
            }
        }
        const std::string undecorated = without_decoration("\"" + std::string(raw));
        part_.may_lack_a_space |= contains(before(raw, "\""), " ") ||
                                  contains(std::string_view(part_.text).substr(string_at_), " ");
        return undecorated.substr(1);
    }

    /// Outside brackets, a line may also hold a whole argument such as `12` or `true`.
    bool splits_a_word(std::string_view next) const {
        const std::string& text = part_.text;
        if (text.empty() || next.empty() || !is_word_char(next[0])) {
            return false;
        }
        const bool ends_value = is_digit(text.back()) || text.ends_with("true") ||
                                text.ends_with("false") || text.ends_with("null");
        return text.back() == '-' || (is_word_char(text.back()) && (depth_ > 0 || !ends_value));
    }

    Part& part_;
    int depth_ = 0;
    bool in_string_ = false;
    size_t string_at_ = 0;
};

bool starts_follow_up(std::string_view line) {
    const std::string start = lowercase(without_decoration(line.substr(0, 40)));
    return start.starts_with("follow up") || start.starts_with("follow-up") ||
           start.starts_with("拓展") || start.starts_with("进阶");
}

std::vector<Part> find_parts(const std::vector<Line>& lines) {
    std::deque<Part> parts;
    std::optional<ValueReader> value;
    bool has_output = false;
    bool is_follow_up = false;
    for (const Line& line : lines) {
        std::string text = without_decoration(line.text);
        const bool has_number = std::ranges::any_of(before(text, ":"), is_digit);
        const Label label = take_label(text);
        // An example that belongs to a follow-up is of another problem.
        is_follow_up = starts_follow_up(line.text) || (is_follow_up && label != Label::Example);
        if (is_follow_up && has_output) {
            value.reset();
            continue;
        }
        has_output |= label == Label::Output;
        if (label != Label::None) {
            parts.push_back({label, line.number});
            parts.back().is_numbered_heading = has_number && text.empty();
            value.reset();
        }
        if (label == Label::Input || label == Label::Output) {
            if (label_of(text) == label) { // it was written twice
                take_label(text);
            }
            value.emplace(parts.back());
        }
        if (value) {
            value->add(line.text, text);
            if (parts.back().label == Label::Output && value->is_complete()) {
                value.reset();
            }
        } else if (!parts.empty()) {
            parts.back().rest += text + "\n";
        }
    }
    return {parts.begin(), parts.end()};
}

/// Pages give both parts of an example one label, call an explanation "Output", and say "Example:"
/// in their prose.
void mend_labels(std::vector<Part>& parts) {
    const auto label_at = [&](size_t i) { return i < parts.size() ? parts[i].label : Label::None; };
    for (size_t i = 0; i < parts.size(); ++i) {
        const Label first = label_at(i + 1);
        const bool has_value = first == Label::Input || first == Label::Output;
        if (parts[i].label == Label::Example && !has_value && !parts[i].is_numbered_heading) {
            parts[i].label = Label::Other;
        } else if (parts[i].label == Label::Example && has_value && label_at(i + 2) == first &&
                   label_at(i + 3) != Label::Output) {
            parts[i + 1].label = Label::Input;
            parts[i + 2].label = Label::Output;
        } else if (parts[i].label == Label::Output && first == Label::Output) {
            parts[i + 1].label = Label::Other;
        }
    }
}

/// Whether this label begins a new example. A heading does, and so does an input or an output that
/// the last example has no room for.
bool starts_example(Label label, const std::vector<PastedExample>& examples) {
    switch (label) {
    case Label::Example: return true;
    case Label::Input: return examples.empty() || examples.back().input || examples.back().output;
    case Label::Output: return examples.empty() || examples.back().output;
    case Label::None:
    case Label::Other: break;
    }
    return false;
}

/// A plug-in for VS Code keeps inputs, without outputs, between `@lcpr case=start` and `case=end`.
void add_editor_cases(const PastedText& pasted, std::vector<PastedExample>& examples) {
    bool is_within = false;
    size_t number = 0;
    for (const std::string_view line : split(pasted.text, '\n')) {
        ++number;
        if (contains(line, "@lcpr case=")) {
            is_within = contains(line, "case=start");
            if (is_within) {
                examples.push_back({pasted.name, examples.size() + 1, number + 1, number, "", ""});
            }
        } else if (is_within) {
            examples.back().input = examples.back().input.value_or("") + without_decoration(line);
        }
    }
}

} // namespace

std::vector<PastedExample> find_examples(const PastedText& pasted) {
    std::vector<Part> parts = find_parts(one_label_per_line(visible_lines(pasted.text)));
    mend_labels(parts);
    std::vector<PastedExample> examples;
    for (Part& part : parts) {
        if (starts_example(part.label, examples)) {
            examples.push_back({pasted.name, examples.size() + 1, part.line});
        }
        if (part.label == Label::Input) {
            examples.back().line = part.line;
            examples.back().input = std::move(part.text);
        } else if (part.label == Label::Output) {
            examples.back().output_line = part.line;
            examples.back().output = std::move(part.text);
        }
        if (!examples.empty() && examples.back().output) {
            examples.back().explanation += part.rest;
        }
        if (part.may_lack_a_space && part.label != Label::Other) {
            examples.back().may_lack_a_space = true;
        }
    }
    add_editor_cases(pasted, examples);
    return examples;
}

bool starts_with_label(std::string line) {
    return take_label(line) != Label::None;
}

} // namespace judge
