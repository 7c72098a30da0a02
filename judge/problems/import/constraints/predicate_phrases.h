#pragma once

// What pages say of a subject, in standard wording, and the lines that say the same.

#include "base/pattern.h"

#include <string>
#include <vector>

namespace judge {

struct PredicatePhrase {
    PredicatePhrase(std::string_view expression, std::vector<std::string> lines)
        : phrase(expression), readings(std::move(lines)) {}

    Pattern phrase;
    /// The first that holds is taken, so the strictest comes first. `$it` is the subject, `$list`
    /// the list that it is or is an item of, `$value` each number in it, and `$1` a group.
    std::vector<std::string> readings;
};

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
inline std::vector<PredicatePhrase> predicate_phrases() {
    const std::string in_order = "(?:is )?(?:sorted )?(?:in )?(?:an? )?";
    const std::string order = "(?: order| array| sequence)?";
    const std::string permutation = "is (?:an? )?permutations?(?: of)?";
    const std::string tree = "is (?:an? )?(?:valid )?(?:undirected )?(?:valid )?";
    return {
        {R"(is (?:an? )?(?:integers? |numbers? |digit )?in the range \[(.+?), ?([^,]+(?:,\d{3})?)\])",
         {"$1 <= $value <= $2", "$1 <= $it <= $2"}},
        {R"((<=|>=|<|>) (.+))", {"$value $1 $2"}},
        {"is (?:an? )?even(?: integer| number)?", {"$value % 2 == 0"}},
        {"is (?:an? )?odd(?: integer| number)?", {"$value % 2 != 0"}},
        {R"(is an even integer in the range \[(.+), (.+)\])",
         {"$1 <= $value <= $2 and $value % 2 == 0"}},
        {"is a power of (?:2|two)|contains (?:non-negative )?powers of (?:2|two)",
         {"$value >= 1 and 2^62 % $value == 0"}},
        {"is (?:a )?positive(?: integers?)?", {"$value >= 1"}},
        {"is (?:a )?non-negative(?: integers?)?", {"$value >= 0"}},
        {"is (?:an )?integers?", {"$value % 1 == 0"}},
        {"is (?:divisible by|a multiple of) (\\w+)", {"$value % $1 == 0"}},
        {"divides (\\S+)", {"$1 % $value == 0"}},
        {"is (?:a )?prime(?: numbers?)?", {"prime($value)"}},
        {"is (?:not empty|non-empty)", {"$it.length >= 1"}},
        {"(?:has|is) (?:of )?(?:the )?(?:same|equal) length|is equal",
         {"$list[i].length == $list[0].length"}},
        {in_order + "strictly (?:increasing|ascending)" + order, {"increasing($list)"}},
        {in_order + "strictly (?:decreasing|descending)" + order, {"decreasing($list)"}},
        {in_order + "increasing" + order, {"increasing($list)", "sorted($list)"}},
        {in_order + "decreasing" + order, {"decreasing($list)", "non_increasing($list)"}},
        {in_order + "(?:non-decreasing|non-descending|ascending)" + order + "|is sorted",
         {"sorted($list)"}},
        {in_order + "(?:non-increasing|non-ascending|descending)" + order,
         {"non_increasing($list)"}},
        {R"(is sorted by (\w+) in (?:ascending|non-decreasing) order)", {"sorted($1)"}},
        {R"(is sorted by (\w+) in (?:strictly )?increasing order)", {"increasing($1)"}},
        {"is (?:an ascending array that is possibly |sorted and )rotated|is rotated at some pivot|"
         R"(is sorted and rotated in the range \[1, n\] times)",
         {"rotated($list)"}},
        {permutation + R"([a-z ]*\[?([01])(?:,| to)[^a-z]*(?:n|\w+\.length)(?: - 1)?\]?[a-z ]*)",
         {"permutation($list, $1); $list.length == n", "permutation($list, $1)"}},
        {permutation + "(?: n integers)?", {"permutation($list, 1)", "permutation($list, 0)"}},
        {"is (?:a )?palindrom(?:e|ic)(?: strings?)?", {"palindrome($it)"}},
        {"is an (?:anagram) of (\\w+)|is a permutation of (\\w+)", {"anagram($it, $1$2)"}},
        {"is a valid parentheses strings?", {"balanced($it)"}},
        {"is a binary (?:string|array|matrix)", {"chars($it, '01')", "$value in {0, 1}"}},
        {"(?:is|contains words) separated by (?:a )?single spaces?"
         "(?: without any leading or trailing spaces)?|has no leading or trailing spaces",
         {"single_spaced($it)"}},
        {"has no leading zero(?:e?s)?(,? except (?:for )?(?:the )?(?:number )?(?:zero|0)(?: "
         "itself)?)?",
         {"$it[0] != '0' or $it.length == 1", "$it[0] != 0 or $it.length == 1", "$it == $it + 0"}},
        {tree + "trees?(?: rooted at node 0)?",
         {"parents($it)", "tree($it, n)", "tree($it, m)", "tree($it, $it.length + 1)"}},
        {"is (?:a )?connected(?: graph)?", {"connected($it, n)"}},
        {"is (?:a DAG|acyclic|a directed acyclic graph)|has no cycles", {"acyclic($it)"}},
        {"has no self[- ](?:loops|edges)", {"$it[i][0] != $it[i][1]"}},
        {"is a (?:valid )?(?:binary search tree|BST)", {"bst($it)"}},
        {"is a (complete|perfect|full) binary tree", {"$1($it)"}},
        {R"(is (?:in|an element of|(?:the value of )?one of the (?:nodes|elements|values) (?:in|of)))"
         R"( (\w+))",
         {"$it in $1", "$value in $1"}},
        {R"(is not in (\w+))", {"$it not in $1", "$value not in $1"}},
        {R"(has no ([a-z]|'.'|-?\d+))", {"$value != $1", "count($it, $1) == 0"}},
        {R"(contains at least one ('.'|-?\d+))", {"$1 in $it"}},
        {R"((?:starts|begins) with (?:the character )?('.'))", {"$it[0] == $1"}},
        {R"(contains exactly one ('.'|-?\d+)(?: character)?)", {"count($it, $1) == 1"}},
        {R"(is (\S+(?: [-+*/] \S+)*))", {"$value == $1"}}};
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace judge
