#include "problems/import/constraints/character_sets.h"

#include "base/text.h"
#include "problems/import/constraints/notation.h"

#include <algorithm>

namespace judge {
namespace {

/// A class that is followed by its members only labels them, as in "digits '1' to '9'".
std::string without_labels(std::string_view phrase) {
    // NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
    static const std::vector<Rewrite> rewrites = {
        {R"((?i)\b(english|numeric|alphabet|only|either|the|an?|any|valid|special|following)( |$))",
         ""},
        {R"(\b(?:(?:lowercase|uppercase) )?(?:letters?|digits?|symbols?|characters?|signs?|spaces?|)"
         R"(operators?|parentheses|(?:round |square )?brackets)(?: from| in| range|:)* ?(?=[(\[]?['"\d]))",
         ""},
        {R"((?<=['"\d]) (?:letters?|digits?|symbols?)\b)", ""},
        {R"(\b(?:from )?['"]?(\w)['"]? ?(?:to|through|-) ?['"]?(\w)\b['"]?|'(\w)' ?(?:to|through|-) ?'(\w)')",
         " $1$3-$2$4 "}};
    // NOLINTEND(bugprone-suspicious-missing-comma)
    return rewritten(phrase, rewrites);
}

std::string quoted_set(const std::vector<std::string>& members) {
    std::string set;
    for (const std::string& member : members) {
        if (member == " -~") {
            return "' -~'";
        }
        set += member == "-" ? "" : (member == "'" || member == "\\" ? "\\" : "") + member;
    }
    return "'" + set + (std::ranges::count(members, "-") > 0 ? "-'" : "'");
}

} // namespace

std::optional<std::string> read_character_set(std::string_view phrase) {
    static const std::map<std::string, std::vector<std::string>> classes = {
        {"lowercase", {"a-z"}},     {"small", {"a-z"}},
        {"uppercase", {"A-Z"}},     {"capital", {"A-Z"}},
        {"digit", {"0-9"}},         {"space", {" "}},
        {"symbol", {" -~"}},        {"ascii", {" -~"}},
        {"printable", {" -~"}},     {"comma", {","}},
        {"parenthese", {"(", ")"}}, {"round bracket", {"(", ")"}},
        {"underscore", {"_"}},      {"square bracket", {"[", "]"}}};
    static const Pattern filler("and|or|of|in|one|from|character|plu|minu|dot|period|slash|"
                                "vertical|bar|asterisk|negative|sign|alphabet");
    static const Pattern token(R"x('(.)'(?:s\b)?|"(\w|[^\w"]+)"|\b(\w-\w|\d)\b|)x"
                               R"(((?:round |square )?[A-Za-z]+?)s?\b|[ ,/()\[\]:]|(.))");
    std::vector<std::string> members;
    const auto add = [&](const std::string& member) { add_once(members, member); };
    bool names_letters = false;
    for (const Pattern::Groups& groups : token.find_all(without_labels(phrase))) {
        const std::string word = lowercase(groups[4]);
        if (const auto known = classes.find(word); known != classes.end()) {
            std::ranges::for_each(known->second, add);
        } else if (word == "letter") {
            names_letters = true;
        } else if (!groups[5].empty() || (!word.empty() && !filler.match(word))) {
            return std::nullopt;
        } else if (!groups[3].empty()) {
            add(groups[3]);
        }
        for (const char c : groups[1] + groups[2]) {
            add({c});
        }
    }
    if (names_letters &&
        std::ranges::count(members, "a-z") + std::ranges::count(members, "A-Z") == 0) {
        members.insert(members.begin(), {"a-z", "A-Z"});
    }
    // "one" is harmless only in "one of".
    if (members.empty() || contains(replace_all(phrase, "one of", ""), "one ")) {
        return std::nullopt;
    }
    return quoted_set(members);
}

} // namespace judge
