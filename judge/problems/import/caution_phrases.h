#pragma once

// How pages speak of what examples cannot check.
// Each expression stands below words that it matches, in a sentence as Prose gives it.

#include "base/pattern.h"

namespace judge {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
struct CautionPhrases {
    /// The task leaves the choice of answer to the solution.
    Pattern returns_any = Pattern::any_of({
        // return any of them
        R"(\b(return|output|print)s? (any|either|an arbitrary|one of (them|these|the possible))\b)"
        R"((?!( \w+)? order)( \w+){0,2})",
        // return the index of any peak
        R"(\b(return|output) the \w+ (to|of|for) any\b( \w+){0,2})",
        // any valid answer will be accepted
        R"(\bany (of them|one|\w+ (answer|solution|one|output)|answer|solution)\b[^,]{0,70})"
        R"((will be|would be|is|are) (accept\w+|considered|fine|correct|valid))",
        // any such string will be accepted
        R"(\bany such \w+ (will be|would be|is) (accept\w+|fine|correct|valid))",
        // ties may be broken arbitrarily
        R"(\bties\b[^,]{0,20}(arbitrarily|in any way))",
        // return one of the longest runs
        R"(\breturn one of the \w+est\b)",
        // choose any one answer
        R"(\bchoose any( one)? answer)",
        // if there are several suitable places, you may choose any
        R"(\b(multiple|several) (suitable|valid) (places|positions)\b[^,]{0,30}, you (may|can) (choose|pick) any\b)",
        // 如果有多个满足条件的位置，可以选择任意一个
        R"(多个[^,]{0,12}位置,你?可以选择任意一个)",
        // 返回其中任意一个; but not 不需要返回任何东西, or 按任意顺序
        R"((?<!不|不需要|[不无]需|不[必用]|无法)(返回|输出|给出(?!的))[^,(（]{0,30}?)"
        R"((?<![不没有含与在被于过到成])(任意|任何|任一))"
        R"((?!的?(顺序|次序|排序|位置|时刻|两|数[量目]|多?次|东西|内容))(一?[个种组条])?)",
        // 任意一种都可以
        R"(任[意何]?一[个种组条]?[^,]{0,8}(都可以$|均可|即可|作为答案|都[会将]?被))",
    });

    /// This leaves the choice open too, unless the page goes on to ask for something that every
    /// choice shares.
    Pattern finds_any = Pattern::any_of({
        // find any two numbers
        R"((^|, |you (need|have) to |and ))"
        R"((find|construct|build|give|produce|generate|pick) any\b( \w+){0,2})",
        // 请你找出任意一个
        R"((^|,|请你?|需要)(找出|找到|构造)(并返回)?任[意何一](?![a-z\d两])(一?[个种组条])?)",
    });

    /// A number that is the same for every choice which gives it.
    Pattern measures = Pattern::any_of({
        // return the largest sum
        R"(\breturn the (\w+ )?)"
        R"((max|min|largest|smallest|longest|shortest|number|count|length|sum|total|size))",
        // 返回最大的和
        R"(^(?!.*不是最).*返回.*(最[大小多少长短]|数目|数量|个数|长度))",
    });

    Pattern settles = Pattern::any_of({
        // the answer is always unique
        R"(answer is (\w+ ){0,3}unique|the same (final )?result)",
        // 答案是唯一的
        R"(答案.{0,6}唯一|相同的结果)",
    });

    /// It only says how near a number must be.
    Pattern about_rounding = Pattern::any_of({
        // answers within 10^-5
        R"(\bwithin 10|\berror (of|less)\b)",
        // 误差不超过
        R"(误差|相差)",
    });

    /// The exponent's digit, in "within 10^-4", which a browser copies as "within 10-4".
    Pattern tolerance_digit{R"((?<=(within|误差不超过|误差在) ?10\^?[-−])\d\b)"};

    Pattern other_number_right = Pattern::any_of({
        // 2 would also be accepted
        R"((^|[ :])-?\d+ (is|would) also (be )?(an? )?(accept\w+|(valid|correct) answer))",
    });

    Pattern other_answer_right = Pattern::any_of({
        // [2,1] is also a valid answer
        R"(\b(also|both) (be |considered |an? )*(accept\w+|(valid|correct|right|possible) )"
        R"((answer|solution|output|result|permutation|arrangement|ordering)s?))",
        // one possible answer is
        R"(\bone (possible|valid) (answer|output) is)",
        // another valid answer
        R"(\b(another|other) (valid|possible|correct|acceptable) (answer|solution|output)s?)",
        // it would still be accepted
        R"(would still be accepted)",
        // several valid answers exist
        R"(\b(multiple|several) (valid|correct) (answers|solutions) (may )?exist)",
        // 也是正确的
        R"((也|同样|都)[是会将被][^,]{0,8})"
        R"((正确|接受|(有效|可行|合法|符合题意|满足题目要求)的?答案))",
        // 一个可能的答案是
        R"(一个可能的答案是)",
    });

    Pattern random_result = Pattern::any_of({
        // return a random point
        R"(\b(returns?|generates?) an? (uniform(ly)? )?random\b)",
        // 返回一个随机数
        R"((返回|生成)一个随机)",
    });

    /// Looser, since a design class has little other reason to speak of chance.
    Pattern random_method = Pattern::any_of({
        // randomly picks
        R"(\brandom(ly)? (pick|return|choos|select|generat|shuffl)\w*)",
        // picks an index at random
        R"(\b(pick|return|choos|select|get)\w* (\w+ ){0,4}(random(ly)?\b|at random))",
        // equally likely
        R"(equally likely|(same|equal) (probability|chance))",
        // 随机返回
        R"(随机(地|的)?(返回|选|挑|生成|抽|打乱)|返回[^,]{0,8}随机|(等|相同的?)概率)",
    });

    Pattern asks_to_write{R"(\b(write|implement)\b|写|实现)"};

    Pattern in_place = Pattern::any_of({
        // do it in place
        R"(\bin[- ]place\b(?! of))",
        // stored in the input array
        R"((stored|written|placed|put) (back )?in(to)? the (input|same|given|original))",
        // by modifying the input
        R"(modify(ing)? the (input|given))",
        // 原地修改
        R"((?<![在回])原地|就地|修改完?输入数组)",
        // 写入原数组
        R"((转储|存储|写)[到入回][^,]{0,6}(输入|原|字符)数组)",
    });
};
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace judge
