#include "problems/problem_name.h"

#include "base/pattern.h"
#include "base/text.h"
#include "base/unicode.h"

#include <algorithm>

namespace judge {
namespace {

/// "two-sum" for "two-sum-ii".
std::string_view without_numeral(std::string_view slug) {
    for (const std::string_view numeral :
         {"-i", "-ii", "-iii", "-iv", "-v", "-vi", "-vii", "-viii", "-ix"}) {
        if (slug.ends_with(numeral)) {
            return slug.substr(0, slug.size() - numeral.size());
        }
    }
    return slug;
}

size_t words_in_slug(std::string_view slug) {
    return split(slug, '-').size();
}

} // namespace

ProblemName::ProblemName(std::string_view name) : whole(slug_of(name)), words(whole) {
    if (std::ranges::none_of(name, is_digit)) {
        return;
    }
    // The number, what parts it from the title, and the title. `3Sum` has no number.
    static const Pattern number_first(
        R"((?:[_\[#]|(?i:p|q|lc|leetcode|problem|no)[-_. ]?)?([0-9]{1,6}))"
        R"((?:([-_.\] 、]+|(?=\p{Han})|(?<=[0-9]{3})(?=\p{Lu}))(.*\p{L}.*)|\]?))");
    // As in `SqrtX_69`. A single digit at the end more likely counts versions, or the problems of a
    // series.
    static const Pattern number_last(R"((\p{L}.*?\p{L})_([0-9]{2,4})(?:_\p{L}.*)?)");
    if (const auto parts = number_first.match(name)) {
        const std::string& digits = (*parts)[1];
        number = parse_number<int64_t>(digits);
        words = slug_of((*parts)[3]);
        const bool is_as_plugins_write =
            (*parts)[2] != "_" && (words_in_slug(words) > 1 || !is_all_ascii(words));
        has_firm_number = number >= 10 || digits.size() >= 3 || is_as_plugins_write;
    } else if (const auto ending = number_last.match(name)) {
        words = slug_of((*ending)[1]);
        number = parse_number<int64_t>((*ending)[2]);
    }
}

bool ProblemName::is_title() const {
    constexpr size_t most_words_of_variant = 3;
    return has_firm_number || words_in_slug(words) > most_words_of_variant ||
           without_numeral(words) != words;
}

std::string slug_of(std::string_view title) {
    const auto is_upper = [&](size_t i) { return title[i] >= 'A' && title[i] <= 'Z'; };
    const auto is_lower = [&](size_t i) {
        return i < title.size() && title[i] >= 'a' && title[i] <= 'z';
    };
    std::string spaced;
    for (size_t i = 0; i < title.size(); ++i) {
        if (i > 0 && is_upper(i) && (is_lower(i - 1) || (is_upper(i - 1) && is_lower(i + 1)))) {
            spaced += ' ';
        }
        spaced += title[i];
    }
    const std::string folded = fold_name(printable_line(spaced), false);
    std::vector<std::string> words;
    for (const std::string_view word : split(folded, ' ')) {
        if (!word.empty()) {
            words.emplace_back(word);
        }
    }
    return join(words, "-");
}

bool are_of_one_series(std::string_view slug, std::string_view other) {
    return name_key(without_numeral(slug)) == name_key(without_numeral(other)) &&
           name_key(slug) != name_key(other);
}

std::string linked_slug(std::string_view text) {
    if (!contains(text, "/problems/")) {
        return "";
    }
    static const Pattern link(
        R"(https?://(?:www\.)?leetcode(?:-cn)?\.(?:com|cn)/(?:contest/[\w-]+/)?problems/([A-Za-z0-9][A-Za-z0-9-]{0,150}))");
    const std::vector<Pattern::Groups> links = link.find_all(text);
    return links.empty() ? "" : lowercase(links[0][1]);
}

} // namespace judge
