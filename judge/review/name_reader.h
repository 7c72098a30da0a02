#pragma once

#include "review/own_code.h"

#include <vector>

namespace judge {

/// Answers questions on the names in one file, by the position of their tokens. It goes by the
/// tokens around a name, which is a guess that errs towards "declared".
class NameReader {
public:
    /// `file` must outlive it.
    explicit NameReader(const CodeFile& file);

    /// With those inside directives.
    const std::vector<Token>& tokens() const { return tokens_; }

    bool is_imported(size_t at) const { return is_imported_[at]; }
    bool is_followed_by(size_t at, std::string_view symbols) const;
    /// As the type in `priority_queue open(…)` is.
    bool is_followed_by_new_name(size_t at) const;
    bool follows_scope_sign(size_t at) const;

    /// `std` and `ranges` for `std::ranges::sort`. A call's result stands there as ")".
    std::vector<std::string_view> qualifiers(size_t at) const;

    /// Whether a function, a variable or a parameter gets its name here.
    bool declares(size_t at) const;

    /// It is in code that follows the last function and class, where people try their solution.
    bool may_be_test(size_t at) const {
        return tokens_[at].offset >= end_of_definitions_ && !is_imported(at);
    }

    /// Trimmed.
    std::string_view line(size_t at) const;
    SourceLocation location(size_t at) const;

private:
    bool starts_line(size_t at) const;
    bool starts_import(size_t at) const;
    void mark_imports();
    bool ends_type_arguments(size_t close) const;
    bool follows_type(size_t at) const;
    bool follows_other_declarator(size_t at) const;
    bool is_bound_by_its_line(size_t at) const;
    bool has_body(size_t at) const;

    const CodeFile& file_;
    std::vector<Token> tokens_;
    std::vector<bool> is_imported_;
    size_t end_of_definitions_ = SIZE_MAX;
};

} // namespace judge
