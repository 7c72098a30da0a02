#pragma once

// How statements hint at a property of their input.

#include "base/pattern.h"

#include <string>
#include <vector>

namespace judge {

/// Which parameters a hint may be about.
enum class Hinted { Numbers, Strings, Rows, Edges, Trees, Lists };

struct StatementHint {
    Pattern words;
    Hinted about;
    /// The first that holds is taken. `$1` is the parameter.
    std::vector<std::string> readings;
    /// Marks parted by spaces. If a line on the parameter has any of them, the hint has been
    /// followed already.
    std::string settled_by;
    /// If nothing holds, the input has some property that no line expresses.
    bool must_hold = true;
};

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
inline std::vector<StatementHint> statement_hints() {
    using enum Hinted;
    const Pattern sorted("(?i)(?<!un)sorted|(in|de)creasing|(a|de)scending|有序|[升降]序|递[增减]|("
                         "?<!未|未经)排好?序");
    const std::string order = "sorted( creasing( rotated(";
    const Pattern distinct(
        "(?i)(?<!necessarily )(distinct|unique)(?! id\\b| identifier)|no duplicate|"
        "without duplicate|(?<!two )different (integ|numb|val|str|word)|(?<!两个)不相?同|"
        "唯一(?!的? ?(id|标识))|[无不有]重复|不含重复");
    return {
        {Pattern("(?i)strictly increasing|严格递增|严格升序"),
         Numbers,
         {"increasing($1)"},
         "increasing("},
        {Pattern("(?i)mountain array|山脉数组"), Numbers, {"mountain($1)"}, "mountain(", false},
        {sorted, Numbers, {"sorted($1)", "non_increasing($1)", "rotated($1)"}, order},
        {sorted,
         Rows,
         {"sorted($1[i]); $1[i][j] <= $1[i + 1][j]",
          "non_increasing($1[i]); $1[i][j] >= $1[i + 1][j]", "sorted($1[i][0])", "sorted($1[i])"},
         order},
        {sorted, Strings, {"sorted($1)"}, order},
        {distinct,
         Lists,
         {"distinct($1)"},
         "distinct( permutation( bst( increasing( no_repeated",
         false},
        {Pattern("(?i)(distinct|unique) (positive )?(integers|numbers|values)|不相?同的?正?整数"),
         Rows,
         {"distinct($1[i][j])"},
         "== [",
         false},
        {Pattern("(?i)permutation|(?<![序增减按新])排列(?!的?顺序|在|成)"),
         Numbers,
         {"permutation($1, 0)", "permutation($1, 1)"},
         "permutation( sorted( creasing("},
        {Pattern(
             "(?i)permutation of (the )?(lowercase |english )*(letters|alphabet)|字母的.{0,2}排列"),
         Strings,
         {"distinct($1)"},
         "distinct(",
         false},
        {Pattern("(?i)binary (string|array|matri|grid)|二进制(字符串|数组|矩阵|网格)"),
         Lists,
         {"chars($1, '01')", "$1[i] in {0, 1}", "$1[i][j] in {0, 1}"},
         "{ chars( <=",
         false},
        {Pattern("(?i)binary search tree|BST|二叉搜索树|二叉查找树|搜索二叉树"),
         Trees,
         {"bst($1)"},
         "bst("},
        {Pattern("(?i)complete binary|完全二叉树"), Trees, {"complete($1)"}, "complete("},
        {Pattern("(?i)perfect binary|完美二叉树"), Trees, {"perfect($1)"}, "perfect("},
        {Pattern("(?i)full binary|满二叉树"), Trees, {"full($1)"}, "full("},
        {Pattern("(?i)special|following (rule|propert)|特殊|满足[下以如]"), Trees, {}, ""},
        {Pattern("(?i)\\btrees?\\b(?! (is|are))|[棵向根]的?树|树[,形状]"),
         Edges,
         {"tree($1, n)", "tree($1, m)", "tree($1, $1.length + 1)"},
         "tree("},
        {Pattern("(?i)rooted|parent array|有根树|根节点|棵树"),
         Numbers,
         {"parents($1); $1[0] == -1"},
         "parents(",
         false},
        {Pattern("(?i)(?<!dis|be |not )connected,? (\\w+,? ){0,2}graph|graph is "
                 "connected|(?<!不)连通的?.{0,4}图"),
         Edges,
         {"connected($1, n)"},
         "connected( tree("},
        {Pattern("(?i)acyclic|DAG|无环"), Edges, {"acyclic($1)"}, "acyclic( tree("},
        {Pattern("(?i)no repeated edges|at most one edge|simple (\\w+ "
                 ")?graph|最多.{0,3}一条边|没有重复?的?边"),
         Edges,
         {"no_repeated_edges($1); $1[i][0] != $1[i][1]", "no_repeated_edges($1)"},
         "no_repeated tree("},
        {Pattern("(?i)non-?overlapping|disjoint|not overlap|[不无]重叠|不相交"),
         Rows,
         {"$1[i].length == 2; $1[i][1] < $1[i + 1][0]",
          "$1[i].length == 2; $1[i][1] <= $1[i + 1][0]"},
         ""},
        {Pattern("(?i)(no|not \\w+( any)?|without( any)?) leading (zero|0)|[不没无].{0,4}前导"),
         Lists,
         {"$1[0] != '0' or $1.length == 1", "$1[0] != 0 or $1.length == 1"},
         "[0]"},
        {Pattern("(?i)single space|(单|一)个空格"),
         Strings,
         {"single_spaced($1)"},
         "single_spaced("},
        {Pattern("(?i)(valid|balanced) parenthes|(有效|平衡|合法)的?括号"),
         Strings,
         {"balanced($1)"},
         "balanced("},
        {Pattern("(?i)palindrom(e|ic) string|a palindrome \\w+$|回文字符串"),
         Strings,
         {"palindrome($1)"},
         "palindrome(",
         false},
        {Pattern("(?i)(appear|occur)s? (exactly |only )?(once|twice|three times)|出现了? ?[一两三] "
                 "?次"),
         Numbers,
         {},
         "distinct( permutation("},
        // A string with a syntax of its own.
        {Pattern("(?i)\\b(format(ted)?|of the form|expression|equation|encoded|formula|valid(?! "
                 "parenthes)|"
                 "serializ\\w+|date|email|address|fraction)s?\\b|格式|表达式|方程|化学式|编码[后过]"
                 "|日期|地址|"
                 "(有效|合法)(?!的?括号)"),
         Strings,
         {},
         ""}};
}

struct StatementPhrases {
    Pattern promise = Pattern::any_of({
        R"((?i)\b(is|are|it's|'re) (also )?guaranteed|\b(may|can) (safely |also )?assume|^assume that)",
        R"(\b(inputs?|tests?|test ?cases?|data) (is|are|will be) (generated|given such|designed))",
        R"(\bthere (is|will be) always|\balways (exists?|valid)|\bwe guarantee|\boriginally contain)",
        R"((题目|数据|用例|输入|^)[会将]?(保证|确保)|(可以|我们|[:,] ?)保证|数据错误|可以假[设定]|生成的(测试|输入)|用例.{0,6}(满足|生成))",
    });
    /// What is assumed is a rule of the task, and not a limit on its input.
    Pattern rule_of_task{R"((?i)infinite|optimally|surrounded|无限|最佳|最优|包围)"};
    /// It introduces the input.
    Pattern gives{
        R"((?i)^(you are |you're |we are )?(also )?given|^(there (is|are|exists)|you have|we have)\b|给你|给定|给出|^现?有[一两n]|^存在一)"};
    /// From here on a sentence speaks of the task.
    Pattern task = Pattern::any_of({
        R"((?i)\b(return|find|determine|check|if|whether|your (task|goal)|you (need|can|may|must|want|should|have to|are (asked|allowed))|)"
        R"(is (called|considered|defined|formed|said)|number of (distinct|unique)|convert|sort|merge|construct|remove|count|compute|calculate|make|split|partition|choose|pick|select|design|implement|rearrange|such that)\b(?![\[.]).*)",
        R"((?i)^(an? \w+ is an? |令).*)",
        R"((返回|选出|删除|请|如果|原地|使用|若|找[出到]|判断|计算|你(需要|可以|的任务|必须)|定义|称为|求|将|使得|设计|实现|检查|统计).*)",
    });
    /// What follows are conditions that the task sets, which an input need not meet.
    Pattern opens_conditions{R"((?i)\bif\b.*:$|(如果|若).*:$)"};
    /// Between two parameters that are introduced separately.
    Pattern next_parameter{R"(,? and (?=an? |two |another )|(?:和|以及|与)(?=[一两另]个))"};
    Pattern one_length{
        R"((?i)(length|size)s? (of )?[nm]\b|(same|equal)[ -](length|size)|\b[nm] (\w+ )?(integers|elements)|(长度|大小).{0,3}([nm]|相[同等]|一[样致])|等长|相同长度)"};
    Pattern square{
        R"((?<![A-Za-z])([nmN]) ?[x*] ?\1(?![a-z])|square (matrix|grid)|方阵|正方形矩阵)"};
    Pattern rectangle{
        R"((?i)(?<![a-z])[a-z] ?[x*] ?[a-z](?![a-z])|grid|matri|board|same length|矩阵|网格|长度相[同等])"};
};
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace judge
