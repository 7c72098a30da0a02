#include "base/pattern.h"

#include "base/text.h"

#include <stdexcept>
#include <unicode/regex.h>

namespace judge {
namespace {

icu::UnicodeString to_icu(std::string_view text) {
    return icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
}

/// Goes through the matches in one text.
class Matches {
public:
    Matches(const icu::RegexPattern& pattern, std::string_view text)
        : subject_(to_icu(text)), matcher_(pattern.matcher(subject_, status_)) {}

    bool find_next() { return matcher_ && matcher_->find(status_) != 0; }
    bool is_whole_text() { return matcher_ && matcher_->matches(status_) != 0; }

    Pattern::Groups groups() {
        Pattern::Groups groups(static_cast<size_t>(matcher_->groupCount()) + 1);
        for (size_t i = 0; i < groups.size(); ++i) {
            matcher_->group(static_cast<int32_t>(i), status_).toUTF8String(groups[i]);
        }
        return groups;
    }

    /// Appends what lies between the last match that was passed and this one.
    void pass_match(std::string& text) {
        subject_.tempSubStringBetween(passed_, matcher_->start(status_)).toUTF8String(text);
        passed_ = matcher_->end(status_);
    }
    void pass_rest(std::string& text) const { subject_.tempSubString(passed_).toUTF8String(text); }

private:
    UErrorCode status_ = U_ZERO_ERROR;
    icu::UnicodeString subject_;
    std::unique_ptr<icu::RegexMatcher> matcher_;
    int32_t passed_ = 0;
};

} // namespace

struct Pattern::Compiled {
    std::unique_ptr<icu::RegexPattern> pattern;
};

Pattern::Pattern(std::string_view expression) {
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::RegexPattern> pattern(
        icu::RegexPattern::compile(to_icu(expression), 0, status));
    if (!pattern) {
        throw std::logic_error("not a regular expression: " + std::string(expression));
    }
    compiled_ = std::make_shared<const Compiled>(Compiled{std::move(pattern)});
}

Pattern Pattern::any_of(std::initializer_list<std::string_view> expressions) {
    return Pattern(join({expressions.begin(), expressions.end()}, "|"));
}

std::optional<std::string> Pattern::find(std::string_view text) const {
    Matches matches(*compiled_->pattern, text);
    return matches.find_next() ? std::optional(matches.groups()[0]) : std::nullopt;
}

std::vector<Pattern::Groups> Pattern::find_all(std::string_view text) const {
    std::vector<Groups> all;
    for (Matches matches(*compiled_->pattern, text); matches.find_next();) {
        all.push_back(matches.groups());
    }
    return all;
}

std::optional<Pattern::Groups> Pattern::match(std::string_view text) const {
    Matches matches(*compiled_->pattern, text);
    return matches.is_whole_text() ? std::optional(matches.groups()) : std::nullopt;
}

std::string Pattern::replace(std::string_view text, std::string_view replacement) const {
    return replace_each(text,
                        [&](const Groups& groups) { return with_groups(replacement, groups); });
}

std::string
Pattern::replace_each(std::string_view text,
                      const std::function<std::string(const Groups&)>& replacement) const {
    std::string replaced;
    Matches matches(*compiled_->pattern, text);
    while (matches.find_next()) {
        matches.pass_match(replaced);
        replaced += replacement(matches.groups());
    }
    matches.pass_rest(replaced);
    return replaced;
}

std::string with_groups(std::string_view text, const Pattern::Groups& groups) {
    std::string filled;
    for (size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '$' && i + 1 < text.size() && is_digit(text[i + 1])) {
            filled += groups.at(static_cast<size_t>(text[++i] - '0'));
        } else {
            filled += text[i];
        }
    }
    return filled;
}

} // namespace judge
