#include "problems/import/html_text.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>
#include <map>
#include <utility>

namespace judge {
namespace {

constexpr std::string_view block_tags =
    " p br pre div li ul ol h1 h2 h3 h4 h5 h6 hr tr table blockquote section ";
constexpr std::string_view inline_tags = " strong b em i u s code span sup sub img font a meta var "
                                         "kbd tt small big mark ins del td th thead tbody ";

struct Tag {
    std::string name;
    size_t length = 0; ///< 0 if there is no tag
};

bool is_among(const std::string& name, std::string_view names) {
    return !name.empty() && contains(names, " " + name + " ");
}

/// The tag or comment that starts `text`, if it is one that statements use. It may span lines.
Tag tag_at(std::string_view text) {
    constexpr size_t max_tag_bytes = 4096;
    if (!text.starts_with('<')) {
        return {};
    }
    text = text.substr(0, max_tag_bytes);
    if (text.starts_with("<!--")) {
        return {"", contains(text, "-->") ? text.find("-->") + 3 : 0};
    }
    const std::string_view rest = text.substr(text.starts_with("</") ? 2 : 1);
    const std::string name =
        lowercase({rest.begin(), std::ranges::find_if_not(rest, is_word_char)});
    const size_t end = text.find_first_of("<>", 1);
    const bool is_known = is_among(name, block_tags) || is_among(name, inline_tags);
    if (!is_known || end == std::string_view::npos || text[end] != '>' ||
        !contains(" \t\n/>", rest.substr(name.size(), 1))) {
        return {};
    }
    return {name, end + 1};
}

/// The character of the entity that starts `text`, and the entity's length; or a length of 0.
std::pair<std::string, size_t> entity_at(std::string_view text) {
    static const std::map<std::string_view, std::string_view> named = {
        {"quot", "\""},  {"lt", "<"},           {"gt", ">"},    {"amp", "&"},    {"nbsp", " "},
        {"apos", "'"},   {"minus", "-"},        {"ndash", "–"}, {"ne", "≠"},     {"le", "≤"},
        {"ge", "≥"},     {"ldquo", "“"},        {"rdquo", "”"}, {"lsquo", "‘"},  {"rsquo", "’"},
        {"thinsp", " "}, {"ensp", " "},         {"emsp", " "},  {"hellip", "…"}, {"times", "×"},
        {"zwj", ""},     {"ZeroWidthSpace", ""}};
    const std::string_view start = text.substr(0, 20);
    if (!start.starts_with('&') || !contains(start, ";")) {
        return {"", 0};
    }
    const std::string_view name = between(start, "&", ";");
    if (const auto known = named.find(name); known != named.end()) {
        return {std::string(known->second), name.size() + 2};
    }
    uint32_t number = 0;
    if (name.starts_with('#')) {
        const bool is_hex = name.starts_with("#x") || name.starts_with("#X");
        std::from_chars(name.data() + (is_hex ? 2 : 1), name.data() + name.size(), number,
                        is_hex ? 16 : 10);
    }
    return {to_utf8(number), number > 0 ? name.size() + 2 : 0};
}

/// Whether the superscript that starts `text` is a sum, such as `n - 1`.
bool is_sum_in_superscript(std::string_view text) {
    constexpr size_t max_exponent_bytes = 40;
    const std::string_view exponent = trim(before(text.substr(0, max_exponent_bytes), "<"));
    return !contains(exponent, "&") && exponent.find_first_of("+-*", 1) != std::string_view::npos;
}

} // namespace

bool is_html(std::string_view text) {
    for (; !text.empty(); text = after(text, "\n")) {
        text.remove_prefix(std::min(text.find_first_not_of(" \t/*#"), text.size()));
        if (!tag_at(text).name.empty()) {
            return true;
        }
    }
    return false;
}

std::vector<Line> visible_lines(std::string_view text) {
    const bool has_markup = is_html(text);
    std::vector<Line> lines{{1, ""}};
    bool is_in_sum = false;
    for (size_t number = 1; !text.empty();) {
        size_t length = 1;
        const Tag tag = has_markup ? tag_at(text) : Tag{};
        if (text[0] == '\n') {
            lines.push_back({++number, ""});
        } else if (tag.length > 0) {
            length = tag.length;
            number += static_cast<size_t>(std::ranges::count(text.substr(0, length), '\n'));
            if (is_among(tag.name, block_tags) && !trim(lines.back().text).empty()) {
                lines.push_back({number, ""});
            }
            if (tag.name == "sup" && text[1] != '/') {
                is_in_sum = is_sum_in_superscript(text.substr(length));
                lines.back().text += is_in_sum ? "^(" : "^";
            } else if (tag.name == "sup" && std::exchange(is_in_sum, false)) {
                lines.back().text += ')';
            }
        } else if (const auto [character, size] = entity_at(has_markup ? text : ""); size > 0) {
            length = size;
            lines.back().text += character;
        } else {
            lines.back().text += text[0];
        }
        text.remove_prefix(length);
    }
    return lines;
}

} // namespace judge
