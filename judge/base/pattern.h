#pragma once

#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A regular expression in ICU's syntax, for short texts in UTF-8.
class Pattern {
public:
    /// A whole match, and then each of its groups. One that took no part is empty.
    using Groups = std::vector<std::string>;

    explicit Pattern(std::string_view expression);
    static Pattern any_of(std::initializer_list<std::string_view> expressions);

    /// The first match.
    std::optional<std::string> find(std::string_view text) const;
    bool is_in(std::string_view text) const { return find(text).has_value(); }
    std::vector<Groups> find_all(std::string_view text) const;
    /// Nothing unless all of `text` matches.
    std::optional<Groups> match(std::string_view text) const;

    /// Replaces every match. In `replacement`, `$1` to `$9` stand for the groups.
    std::string replace(std::string_view text, std::string_view replacement) const;
    std::string replace_each(std::string_view text,
                             const std::function<std::string(const Groups&)>& replacement) const;

private:
    struct Compiled;
    std::shared_ptr<const Compiled> compiled_;
};

/// `text` with the groups in place of `$1` to `$9`.
std::string with_groups(std::string_view text, const Pattern::Groups& groups);

} // namespace judge
