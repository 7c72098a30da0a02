#include "problems/import/constraints/notation.h"
#include "problems/import/constraints/wording.h"

namespace judge {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
std::string without_asides(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"((?<!\.\.) ?[.;]$)", ""},
        // What only says the same again.
        {R"(\.? ?\((i\.?e\b|[01]-indexed|inclusive|chronological|DAG|BST).*\)$)", ""},
        {R"(,? (i\.?e\.|which (indicates|means)|meaning|indicating),? .*|,? inclusive$)", ""},
        {R"((?i)^(?:(?:also|note|notice|and|additionally)(?: that|[:,])? )+)", ""},
        {R"((?i)^(it is|it's) (also )?(guaranteed|given)( that|:)? )", ""},
        {R"((?i)^(you|we) (may|can) (also |safely )?assume( that)? )", ""},
        {R"((?i)^(the )?(given )?(inputs?|tests?|test ?cases?|test data|data) (is|are|will be) )"
         R"((generated|given|designed) (such |so |in (such )?a way )?that:? )",
         ""},
        {R"(\b(?:is|are) (?:also )?guaranteed (not )?to\b)", "will $1"},
        {R"(\b(always|also|both(?! lists| trees| linked)|already|guaranteed) )", ""},
        {R"(^Both )", ""},
        {R"((?<=\w)\(\))", ""},
        {R"((?<=\w)\.get\((index|i|k)\))", "[i]"}};
    return rewritten(text, rewrites);
}

std::string with_standard_verbs(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"(\b(?:will|must|can) only\b)", "will"},
        {R"(\b(don't|doesn't|won't|do not|will not|will never|never)\b)", "does not"},
        {R"(\b(will be|must be|are)\b( all\b)?)", "is"},
        {R"(\bdoes not be\b)", "is not"},
        {R"(\bwill |\bcan (?=fit))", ""},
        {R"(\b(only )?(consists?|is (consisting|composed|made( up)?))( only)? of( only)?( of)?\b)",
         "contains"},
        {R"(\b(only )?contains?\b( only\b(?! one))?)", "contains"},
        {R"( only$)", ""},
        {R"(\bhave\b)", "has"},
        {R"(\b(does not (contains|has)( any)?|contains no)\b)", "has no"},
        {R"(\bis not any\b)", "is no"},
        {R"((?i)\bthere exists?\b)", "there is"},
        {R"(\b(?:is )?(?:exists?|appears?|occurs?|present)(?: at least once)? in\b)", "is in"},
        {R"(\bdoes not is in\b)", "is not in"},
        {R"(\b(represents?|forms?) (?=an? |valid))", "is "},
        {R"(\b(pairwise |mutually )?(unique|distinct|different)\b( from each other)?)", "distinct"},
        {R"(\b(duplicated?|repeated|repeating)\b)", "repeated"},
        {R"(\b(lower|upper)[- ]case\b)", "$1case"},
        {R"(\bnon ?(de|in|as)(creasing|scending|cending))", "non-$1$2"},
        {R"(\bis ((less|smaller) than or equal( to)?|at most|no[t]? (more|greater|larger) than)\b)"
         R"(|\bdoes not exceeds?\b)",
         "<="},
        {R"(\bis ((greater|larger) than or equal( to)?|at least(?! one\b)|no[t]? less than)\b)",
         ">="},
        {R"((?i)\bthere <=)", "there is at most"},
        {R"((?i)\bthere >=)", "there is at least"},
        {R"(\bis (strictly )?(less|smaller) than\b)", "<"},
        {R"(\bis (strictly )?(greater|larger) than\b)", ">"},
        {R"(^No (?:letter|character) occurs more than once in (?:any string of )?(\S+)$)",
         "characters of $1 is distinct"},
        {R"((?i)^there is no repeated (\w+) (?:in|on|among) (?:the )?(\w+)$)",
         "$2 has no repeated $1"},
        {R"((?i)^no two (\w+) is (?:at |on |in )?the same(?: \w+){0,2}$)", "$1 is distinct"},
        {R"((?i) (?:occurs?|appears?) at most (?:once|one time)(?: in the input)?$)",
         " is distinct"},
        {R"((?i)^there is (exactly|only|at least) one cell with (\w+)\[i\]\[j\] == (\S+)$)",
         "there is $1 one $3 in $2"},
        {R"(\b(is equal to|equals( to)?)\b)", "is"},
        {R"(\b(?:(?:with)?in (?:the )?(?:inclusive )?range(?: of)?|between) ?(?=\[))",
         "in the range "},
        {R"(\b(?:between|in the range(?: from| of)?) ([^ \[]+(?: [-+*] \S+)*) (?:and|to) )"
         R"(([^ ,]+(?:,\d{3})?(?: [-+*] [^ ,]+)*))",
         "in the range [$1, $2]"}};
    return rewritten(text, rewrites);
}

std::string with_expressions(std::string_view text) {
    static const std::vector<Rewrite> rewrites = {
        {R"((?i)\b(?:the|each|both|a|every)(?: given| input| original| two)? )"
         R"((?:binary (?:search )?|n-ary )?(?:trees?|BST)\b(?! (?:with|of|rooted))(?<!is a tree|is a BST))"
         R"((?<!is a binary tree|is a binary search tree))",
         "@tree"},
        {R"((?i)\b(?:the|each|both)(?: given| input| two)? (?:linked[- ])?lists?\b)", "@list"},
        {R"((?i)(?<=number of nodes in )the graph\b)", "@nodes"},
        {R"((?i)\b(?:the )?(?:total )?number of (?:the )?nodes (?:in|of) (?:the )?(@?\w+))"
         R"((?: tree| list)?)",
         "nodes($1)"},
        {R"((?i)\b(?:the )?(?:total )?number of (?:the )?nodes\b)", "nodes(@nodes)"},
        {R"((?<=depth of |height of )tree\b)", "@tree"},
        {R"((?i)\b(?:the )?(?:depth|height) of (@tree|root\d?))", "height($1)"},
        {R"((?i)\b(?:the )?(?:values?|keys?) of (?:each|every|all the|all|the) nodes?)"
         R"((?: (?:in|of) @\w+)?|\b(?:tree|list)?node\.(?:val|data)\b(?: for each node)?)"
         R"(|\bnode(?:'s|s')? values?\b)",
         "@nodes[i].val"},
        {R"((?i)^(?:each|every|all|all the) nodes?(?: in @\w+)? has (?:a )?distinct values?$)"
         R"(|^@nodes\[i\]\.val is distinct for each node$)",
         "@nodes is distinct"},
        {R"((?i)^(?:each|every) node(?: in @\w+)? has (?=.*<))", ""},
        {R"((?<=\d) for each node in @\w+(?: and binary tree)?$)", ""},
        {R"((?i)^(?:each|every) node has (?:either )?0 or 2 children$)",
         "@tree is a full binary tree"},
        {R"(^(@\w+) (?:contains|has) (in the range \[.+\]) nodes$)", "nodes($1) is $2"},
        {R"((?i)^the number represented by (?=@list|\w+ has))", ""},
        {R"((?i)^a node with (?:a|the) value (?:of )?(\w+) is in)", "$1 is in"},
        {R"((?i)^(?:each|every|all) \w+ (?:can|is) (?:directly or indirectly )?(?:be )?reach)"
         R"((?:ed|able)? (?:directly or indirectly )?(?:from )?(?:each|every|any) other(?: \w+)?$)",
         "the graph is connected"},
        {R"((?i)^the (?:given )?input (?:@tree )?is a (?:valid )?binary search tree$)",
         "@tree is a binary search tree"},
        {R"((?i)\b(?:the )?(?:lengths?|size) of (?:the |each |all |every )?(?:array |string )?)"
         R"((@?\w+(?:\[\w\])*))",
         "$1.length"},
        {R"((?i)\b(?:the )?(?:total )?sum of (?:all )?(?:the )?(?:(?:elements|values) (?:in|of) )?)"
         R"((@?\w+(?:\[\w\])*(?:\.\w+)?)(?: over all \w)?)",
         "sum($1)"},
        {R"((?<=^sum\()(\w+)\) and (\w+)(?= ))", "$1) + sum($2)"},
        {R"(^(\w+) and (?=sum\(\w+\) ))", "sum($1) + "},
        {R"((?i)\bthe (?:final |correct )?(?:answer|result|output)(?: values?)?)"
         R"((?: for the given input)?)",
         "answer"}};
    return rewritten(text, rewrites);
}
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace

std::string in_standard_wording(std::string_view english) {
    return with_expressions(with_standard_verbs(without_asides(english)));
}

} // namespace judge
