#include "problems/import/constraints/notation.h"

#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace judge {
namespace {

/// Group 1 is a name. It is empty for a quotation, which is matched so as to be passed over.
const Pattern& name_or_quotation() {
    static const Pattern pattern(
        R"('.'|(?<=, )'(?:[^'\\]|\\.)+'(?=\))|"[^"]*"|(?<![A-Za-z0-9_.@])([A-Za-z_][A-Za-z0-9_]*))");
    return pattern;
}

std::string with_plain_scripts(std::string_view text) {
    static const std::vector<std::pair<std::string_view, std::string_view>> plain_forms = {
        {"⁰", "0"}, {"¹", "1"}, {"²", "2"}, {"³", "3"}, {"⁴", "4"}, {"⁵", "5"}, {"⁶", "6"},
        {"⁷", "7"}, {"⁸", "8"}, {"⁹", "9"}, {"⁻", "-"}, {"ⁿ", "n"}, {"ᵢ", "i"}, {"ⱼ", "j"},
        {"₀", "0"}, {"₁", "1"}, {"₂", "2"}, {"₊", "+"}, {"₋", "-"}};
    static const Pattern superscript("[⁰¹²³⁴-⁹⁻ⁿ]+");
    std::string plain = superscript.replace(text, "^$0");
    for (const auto& [script, form] : plain_forms) {
        plain = replace_all(plain, script, form);
    }
    return plain;
}

std::string with_single_spaces(std::string_view text) {
    std::string spaced(trim(text));
    const auto are_spaces = [](char a, char b) { return a == ' ' && b == ' '; };
    spaced.erase(std::unique(spaced.begin(), spaced.end(), are_spaces), spaced.end());
    return spaced;
}

} // namespace

std::string rewritten(std::string_view text, const std::vector<Rewrite>& rewrites) {
    std::string result = with_single_spaces(text);
    for (const Rewrite& rewrite : rewrites) {
        result = with_single_spaces(rewrite.from.replace(result, rewrite.to));
    }
    return result;
}

std::string without_markup(std::string_view line) {
    static const std::vector<Rewrite> rewrites = {
        {R"([\u200b-\u200f\u2060\ufeff]|(?<!')`|`(?!'))", ""},
        {R"([\s\u00a0]+)", " "},
        {R"(\*\*([^*\s](?:[^*]*[^*\s])?) ?\*\*)", "$1"},
        {R"((?<![^ (])[*_]([A-Za-z][A-Za-z -]*[A-Za-z])[*_](?![^ .,)]))", "$1"},
        {R"(\\([\[\]*_<>]))", "$1"},
        {R"(\\leq?(?![a-z]))", "<="},
        {R"(\\geq?(?![a-z]))", ">="},
        {R"(\\neq?(?![a-z]))", "!="},
        {R"(\\(times|cdot)(?![a-z]))", "*"},
        {R"(\\(?:text|math)[a-z]*\{([^{}]*)\})", "$1"},
        {R"((?<!['"#])\$([^$'"]+)\$)", "$1"},
        {R"(\^\{([^{}]*)\})", "^($1)"},
        {R"(\^\((-?\d+)\)|\^(\d+)\^)", "^$1$2"},
        {R"((?<=[A-Za-z0-9])(?:_\{([ij][-+ 1]*)\}|_([ij])(?![A-Za-z0-9_])|~([ij])~))", "$1$2$3"},
        // What is left of a superscript that held only spaces.
        {R"(^\^|(?<=[\w\]])\^(?=$|[.,]| [<=>])|(?<=[\^<=>])\^)", ""}};
    return rewritten(is_all_ascii(line) ? std::string(line) : with_plain_scripts(line), rewrites);
}

std::string in_ascii_signs(std::string_view text) {
    if (is_all_ascii(text)) {
        return std::string(text);
    }
    static const std::vector<Rewrite> rewrites = {
        {"[≤⩽]", "<="}, {"[≥⩾]", ">="}, {"≠", "!="},    {"[×·⋅∗]", "*"},
        {"[–−‑]", "-"}, {"[‘’]", "'"},  {"[“”]", "\""}, {" ?[，、]", ", "},
        {" ?。", "."},  {" ?：", ": "}, {" ?；", "; "}, {"？", "?"},
        {"（", " ("},   {"）", ")"},    {"…+", "..."},  {R"( (?=\p{Han})|(?<=\p{Han}) )", ""}};
    return rewritten(text, rewrites);
}

std::string with_powers_restored(std::string_view text, std::set<std::string>& readings) {
    static const Pattern flattened(
        R"("[^"]*"|(?<![A-Za-z0-9_.^]|\d,))"
        R"((?:(10)([3-9]|1[0-8])|(2)(15|16|20|30|31|32|53|63))(?!\d|[.,]\d))");
    return flattened.replace_each(text, [&](const Pattern::Groups& groups) {
        if (groups[0].starts_with('"')) {
            return groups[0];
        }
        std::string power = with_groups("$1$3^$2$4", groups);
        readings.insert(groups[0] + " as " + power);
        return power;
    });
}

std::vector<std::string> names_in(std::string_view text) {
    std::vector<std::string> names;
    for (const Pattern::Groups& groups : name_or_quotation().find_all(text)) {
        if (!groups[1].empty()) {
            names.push_back(groups[1]);
        }
    }
    return names;
}

bool mentions(std::string_view text, const std::string& name) {
    return contains(text, name) && std::ranges::count(names_in(text), name) > 0;
}

std::string renamed(std::string_view text, const std::map<std::string, std::string>& new_names) {
    return name_or_quotation().replace_each(text, [&](const Pattern::Groups& groups) {
        const auto found = new_names.find(groups[1]);
        return found == new_names.end() ? groups[0] : found->second;
    });
}

} // namespace judge
