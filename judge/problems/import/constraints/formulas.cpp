#include "problems/import/constraints/formulas.h"

#include "base/error.h"
#include "constraints/syntax.h"
#include "problems/import/constraints/notation.h"

#include <algorithm>

namespace judge {
namespace {

std::string in_our_notation(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"(\.(length|size)\(\)|\.size\b)", ".length"},
        {R"(\blen\(([\w\[\]]+)\))", "$1.length"},
        {R"((?<=\d),(?=(?:000|999)\b))", ""},
        {R"((?<=\d) ?x ?(?=10\^))", " * "},
        {R"(\|([^|']+)\|)", "abs($1)"},
        {R"(< =)", "<="},
        {R"((?<![\w^.'"])(\d)([nm])\b)", "$1 * $2"},
        {R"((?<!') ?(?:([<>!=])=+|(=)) ?|(?<=') (=)=? )", " $1$2$3= "},
        {R"((?<!') ?([<>])(?![=']) ?)", " $1 "},
        {R"((?<=[\w\])]) ?([-+*/%]) ?(?=[\w(]))", " $1 "},
        {R"( ?\^ ?(?!'))", "^"},
        {R"((?<!') ?,(?!') ?)", ", "},
        {R"((?<=[\[(]) (?!')|(?<=\w) (?=[\])]|\[\w\]))", ""},
        {R"(\b(for|in|or|and) - )", "$1 -"},
        // for all i in [1, n - 1]
        {R"(,? (?:for|where|when)(?: (?:all|every|each|any))?(?: valid)? )", " for "},
        {R"( for ([a-z]) (?:is |lies )?in (?:the range )?\[(.+), (.+)\]$)", " for $2 <= $1 <= $3"},
        {R"( for [ij](?:(?:, | and )j)?$)", ""},
        {R"((?i)^(?:if|for(?: all| every| each)?) (.+?[<=>].+?),(?: then)? (.+[<=>].+)$)",
         "$2 for $1"},
        {R"(^([^:]+ == \d): (.+)$)", "$2 for $1"},
        // A comma parts two whole comparisons, but not the names in 1 <= m, n <= 9.
        {R"(^([^,]+<[^,]+<[^,]+|[^,<]+==[^,<]+), ([^,]+<[^,]+<.+|[^,<]+==[^,<]+)$)", "$1 and $2"},
        // Bounds on two neighbours are meant for every item, even an only one.
        {R"(^(.+ <=?) (\w+)\[i\] (<=?) \2\[i \+ 1\] (<=? .+)$)",
         "$1 $2[i] $4 and $2[i] $3 $2[i + 1]"},
        // The first two must hold even where the third, an item of an empty list, does not exist.
        {R"(^([\w.]+) == ([\w.]+) == (\w+\[i\]\S*) == (\d+)$)", "$1 == $2 == $4 and $3 == $4"},
        // In a chain, != would leave each name with one bound.
        {R"(^(.+ <=?) (\S+) != (\S+) (<=? .+)$)", "$1 $2, $3 $4 and $2 != $3"}};
    return rewritten(text, rewrites);
}

} // namespace

std::optional<std::string> as_formula(std::string_view text) {
    if (text.find_first_of("<=>") == std::string_view::npos) {
        return std::nullopt;
    }
    std::string line = in_our_notation(text);
    try {
        const auto is_comparison = [](const Syntax& statement) {
            return statement.kind == Syntax::Kind::Operator;
        };
        if (std::ranges::all_of(parse_constraint(line).statements, is_comparison)) {
            return line;
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace judge
