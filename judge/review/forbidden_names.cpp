#include "review/forbidden_names.h"

#include "base/text.h"
#include "lang/brace_functions.h"
#include "review/name_reader.h"

#include <algorithm>

namespace judge {
namespace {

/// What a solution defines under one name.
struct OwnMeaning {
    bool is_function = false;
    bool is_anything = false;
    /// It stands somewhere as a value does, so it may be a variable that was not seen declared.
    bool stands_alone = false;
};

class ForbiddenSearch {
public:
    ForbiddenSearch(const std::vector<CodeFile>& files, std::string_view starter)
        : readers_(files.begin(), files.end()), starter_lines_(split(starter, '\n')) {
        for (size_t i = 1; i < files.size(); ++i) {
            own_modules_.insert(files[i].name.stem());
        }
        for (const NameReader& reader : readers_) {
            for (size_t at = 1; at < reader.tokens().size(); ++at) {
                if (is_one_of(reader.tokens()[at - 1], {"class", "struct", "namespace"}) &&
                    !reader.is_imported(at)) {
                    own_scopes_.emplace(reader.tokens()[at].text);
                }
            }
        }
    }

    /// The first sure use, or else the first doubtful one.
    std::optional<ForbiddenUse> find(const std::string& name) const {
        const std::string dotted = replace_all(name, "::", ".");
        const std::vector<std::string_view> parts = split(dotted, '.');
        const OwnMeaning own = own_meaning(parts.back());
        std::optional<ForbiddenUse> doubtful;
        for (const NameReader& reader : readers_) {
            for (size_t at = 0; at < reader.tokens().size(); ++at) {
                const Use use = fits(reader, at, parts) ? classify(reader, at, own) : Use::None;
                if (use == Use::Sure && !reader.may_be_test(at)) {
                    return ForbiddenUse{name, reader.location(at), true};
                }
                if (use != Use::None && !doubtful) {
                    doubtful = ForbiddenUse{name, reader.location(at), false};
                }
            }
        }
        return doubtful;
    }

private:
    enum class Use { None, Doubtful, Sure };

    /// `Arrays.sort` fits a bare `sort` too, which an import may have brought, but no other's.
    static bool fits(const NameReader& reader, size_t at,
                     const std::vector<std::string_view>& parts) {
        if (reader.tokens()[at] != parts.back()) {
            return false;
        }
        const std::vector<std::string_view> qualifiers = reader.qualifiers(at);
        return parts.size() == 1 || qualifiers.empty() ||
               std::ranges::count(qualifiers, parts[parts.size() - 2]) > 0;
    }

    /// As a type or a module is.
    static bool is_used_as_scope(const NameReader& reader, size_t at) {
        return reader.is_followed_by(at, "<") || reader.is_followed_by(at, ".") ||
               reader.is_followed_by(at, "::") || reader.is_followed_by_new_name(at);
    }

    OwnMeaning own_meaning(std::string_view name) const {
        OwnMeaning own{.is_anything = own_scopes_.contains(name)};
        for (const NameReader& reader : readers_) {
            for (size_t at = 0; at < reader.tokens().size(); ++at) {
                if (reader.tokens()[at] != name) {
                    continue;
                }
                const bool is_called = reader.is_followed_by(at, "(");
                if (reader.declares(at)) {
                    own.is_anything = true;
                    own.is_function |= is_called;
                }
                own.stands_alone |=
                    !is_called && !is_used_as_scope(reader, at) && !reader.is_imported(at);
            }
        }
        return own;
    }

    Use classify(const NameReader& reader, size_t at, OwnMeaning own) const {
        const bool is_starters =
            reader.is_imported(at) && std::ranges::count(starter_lines_, reader.line(at)) > 0;
        if (is_starters || reader.declares(at)) {
            return Use::None;
        }
        const bool is_called = reader.is_followed_by(at, "(");
        if (const auto qualifiers = reader.qualifiers(at); !qualifiers.empty()) {
            const std::string_view owner = qualifiers.back();
            if ((own_scopes_.contains(owner) || own_modules_.contains(owner)) &&
                (own.is_anything || !is_called)) {
                return Use::None;
            }
            const bool is_of_library = reader.is_imported(at) || reader.follows_scope_sign(at) ||
                                       (owner[0] >= 'A' && owner[0] <= 'Z');
            if (is_of_library || (is_called && !own.is_function)) {
                return Use::Sure;
            }
            return is_called || !own.is_anything ? Use::Doubtful : Use::None;
        }
        if (own.is_anything || (own_modules_.contains(reader.tokens()[at].text) && !is_called)) {
            return is_called ? Use::Doubtful : Use::None;
        }
        const bool is_of_library =
            reader.is_imported(at) || (is_used_as_scope(reader, at) && !own.stands_alone);
        return is_called || is_of_library ? Use::Sure : Use::Doubtful;
    }

    std::vector<NameReader> readers_;
    std::vector<std::string_view> starter_lines_;
    /// What may stand before a name of the solution's own.
    std::set<std::string, std::less<>> own_scopes_{"self", "this", "cls"};
    std::set<std::string, std::less<>> own_modules_;
};

} // namespace

std::optional<ForbiddenUse> find_forbidden_use(const std::vector<CodeFile>& files,
                                               const std::vector<std::string>& forbidden,
                                               std::string_view starter) {
    const auto may_occur = [&](const std::string& name) {
        const std::string last_part = name.substr(name.find_last_of(".:") + 1);
        return std::ranges::any_of(
            files, [&](const CodeFile& file) { return contains(file.text, last_part); });
    };
    if (std::ranges::none_of(forbidden, may_occur)) {
        return std::nullopt;
    }
    const ForbiddenSearch search(files, starter);
    std::optional<ForbiddenUse> first;
    for (const std::string& name : forbidden) {
        const std::optional<ForbiddenUse> use = search.find(name);
        if (use && (!first || (use->is_sure && !first->is_sure))) {
            first = use;
        }
    }
    return first;
}

} // namespace judge
