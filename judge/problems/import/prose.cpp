#include "problems/import/prose.h"

#include "base/text.h"
#include "base/unicode.h"
#include "problems/import/examples.h"
#include "problems/import/html_text.h"

#include <algorithm>

namespace judge {
namespace {

/// Anything longer is data.
constexpr size_t max_sentence_bytes = 1000;

std::string with_plain_spacing(std::string_view text) {
    std::string plain;
    bool wants_space = false;
    for (const char c : lowercase(replace_all(replace_all(text, "’", "'"), "。", ". "))) {
        if (c == ' ' || c == '\t') {
            wants_space = !plain.empty() && is_ascii(plain.back());
        } else if (c != '*' && c != '_') {
            plain += wants_space && (is_ascii(c) || plain.back() == '.') ? " " : "";
            plain += c;
            wants_space = false;
        }
    }
    return plain;
}

bool starts_with_any(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words,
                               [&](std::string_view word) { return text.starts_with(word); });
}

} // namespace

Prose::Prose(const std::vector<PastedText>& texts) {
    for (const PastedText& pasted : texts) {
        std::string paragraph;
        bool is_in_example = false;
        for (const Line& line : visible_lines(pasted.text)) {
            const std::string text = without_decoration(line.text);
            const bool is_labelled = starts_with_label(text);
            if (text.empty() || is_labelled || text.starts_with("- ")) {
                add_paragraph(paragraph, is_in_example);
                paragraph.clear();
            }
            if (line.text.starts_with('#') && (text == "Solutions" || text == "解法")) {
                break; // what follows speaks of methods, and not of the task
            }
            if (is_labelled) {
                const std::string lower = lowercase(text.substr(0, 16));
                is_in_example =
                    starts_with_any(lower, {"input", "输入"}) ||
                    (is_in_example && !starts_with_any(lower, {"constraints", "提示", "follow"}));
            }
            paragraph += text + " ";
        }
        add_paragraph(paragraph, is_in_example);
    }
}

void Prose::add_paragraph(std::string_view paragraph, bool is_in_example) {
    const std::string plain = with_plain_spacing(paragraph);
    for (std::string_view rest = plain; !rest.empty(); rest = after(rest, ". ")) {
        if (const std::string_view sentence = before(rest, ". ");
            sentence.size() <= max_sentence_bytes) {
            sentences_.push_back({std::string(sentence), is_in_example});
        }
    }
}

std::optional<std::string> Prose::find(const Pattern& pattern) const {
    for (const Sentence& sentence : sentences_) {
        if (auto match = pattern.find(sentence.text)) {
            return match;
        }
    }
    return std::nullopt;
}

std::optional<std::string> Prose::find_in_task(const Pattern& pattern) const {
    for (const Sentence& sentence : sentences_) {
        if (auto match = sentence.is_in_example ? std::nullopt : pattern.find(sentence.text)) {
            return match;
        }
    }
    return std::nullopt;
}

bool Prose::describes_method(const std::string& name) const {
    const std::string plain = with_plain_spacing(name);
    return is_identifier(plain) &&
           find_in_task(Pattern(R"(^(?!.*([{};]|\bself\b))(- )?(\S+ )?)" + plain + R"(\()"));
}

} // namespace judge
