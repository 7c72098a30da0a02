#pragma once

// How pages speak of order.
// Each expression stands below words that it matches, in a sentence as Prose gives it.

#include "base/pattern.h"

namespace judge {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long expression takes several lines
struct OrderPhrases {
    Pattern any_order = Pattern::any_of({
        // in any valid order
        R"(\b(any|an arbitrary|arbitrary|no particular|no specific|whatever))"
        R"(( (?!sorted)\w+)? order)",
        // the order of the pairs does not matter
        R"(\border\b[^,;]{0,70}?((does|do|will) ?n[o']t matter)"
        R"(|is (not important|unimportant|irrelevant|arbitrary|up to you)))",
        // regardless of order
        R"(regardless of (the |their |its )?order)",
        // it does not have to be sorted
        R"(n[o']t (have|need) to be (sorted|in order|ordered))",
        // 按任意顺序
        R"(任[意何一]的?(顺序|次序|排序))",
        // 顺序不重要
        R"((顺序|次序)[^,]{0,8}?(不重要|无关紧要|任意|不限|没有要求|不[做作]要求|无所谓))",
        // 不考虑答案的顺序
        R"(不(用|必|需要)?(考虑|关心|要求|限)[^,]{0,10}?顺序)",
    });

    Pattern answer = Pattern::any_of({
        // the output
        R"(\b(return\w*|answers?|outputs?|results?|resulting|accept\w*)\b)",
        // 答案
        R"(返回|答案|输出|结果)",
    });

    /// The order is that of steps which lead to the answer.
    Pattern about_steps = Pattern::any_of({
        // you can visit them in any order; by swapping in any order
        R"(\b((can|may|could|must|to) (be )?)"
        R"((?!(be|return|output|list|give|appear|come|in)\w*\b)\w+)"
        R"(|(by|after|that) \w+ing|(is|are) (given|provided))\b)"
        R"((?!.*\b(return|answer|output|result))[^,(]*any( \w+)? order)",
        // you may move in any order, and return the score
        R"(\b(can|may|must) (?!return)\w+[^,]* order,? (and|then) return)",
        // any order leads to the same result
        R"(order[^,]*\b(leads?|gives?|yields?) (to )?the same)",
        // their order does not matter for the result
        R"(matter (for|to) the (final )?(result|answer|output))",
        // 得到相同的结果
        R"((相同|同样|一样)的结果)",
        // 按任意顺序执行操作
        R"((顺序|次序)(来|去|依次)?(执行|进行|操作|访问|完成|替换|选择|给出|出现)"
        R"(|删除|移除|处理|连接|组合|重新|遍历))",
    });

    /// The order is that of the input, or a condition on it.
    Pattern about_input = Pattern::any_of({
        // given an array in arbitrary order
        R"((^|you are )given\b(?!.*\b(return|find|output)\b.*order))"
        R"([^,;]*\b(any|arbitrary|particular) order)",
        // the input may be in any order
        R"(\binputs? (\w+ )?(may|can|is|are) (be |come )?(given )?in \w+( \w+)? order)",
        // if the swaps happen in any order
        R"(\b(if|when) (the |you )?(?!(answer|output|result|return))\w+ )"
        R"(((?!return)\w+ ){1,2}in any order)",
    });

    /// Whatever else such a sentence says, its "in any order" is about the list.
    Pattern asks_for_all = Pattern::any_of({
        // return a list of all
        R"(\b(return|find|generate|list)( \w+){0,5}? (all|every)\b)",
        // 返回其中所有
        R"((返回|找出|生成|列出)[^,]{0,30}所有)",
    });

    /// The task picks items out. Unlike a value for each item, such an answer has no order of its
    /// own.
    Pattern selects = Pattern::any_of({
        // return a list of all the peaks
        R"(\b(returns?|find|generate|list)( (an?|the) (list|array)( of| containing| with)?)?)"
        R"( all\b(?! the answers))",
        // return the ids of the rows whose
        R"(\breturns? the (ids|names|coordinates) of (all )?(the )?\w+ (whose|that|which)\b)",
        // 返回所有峰值
        R"((返回|找出|生成|列出)(其中|[a-z]+的?)?所有(?![^,]{0,4}(查询|问题)))",
        // 返回它的所有可能的结果
        R"(返回.{0,40}所有可能)",
        // 返回位于边上的点的坐标
        R"(返回.{0,40}的(所有)?[^,的]{1,6}的(坐标|id|名[字称]))",
    });

    /// Without the word "answer", but with nothing else that it could be about.
    Pattern bare_remark = Pattern::any_of({
        // note that the order of the items does not matter
        R"(^(note:? (that )?|note that )?(the |their )?order)"
        R"(( of (the |these )?(elements|items|values|them))?( in the \w+)?)"
        R"( (does ?n[o']t matter|is ))",
        // 数组的顺序不限
        R"(^(注意[,:])?((元素|数组|列表)的?)?顺序)",
    });

    /// Chinese may name the items of the answer in place of the answer.
    Pattern listed_freely = Pattern::any_of({
        // 下标可以按任意顺序排列
        R"((顺序|次序)(排列|排序|列出))",
        // 它们的顺序不限
        R"(^(它们|他们))",
    });

    Pattern stated_order = Pattern::any_of({
        // in increasing order
        R"(\b(sorted|ascending|descending|(non-?)?(in|de)creasing order|lexicographic\w*)\b)",
        // in the same order
        R"(\b(in (the )?(same |original |given )?order|ordered by)\b)",
        // from left to right
        R"(\bfrom (left|right|top|bottom|first|\w+est) to \w+\b)",
        // 升序
        R"(升序|降序|递增|递减|字典序|从[小大]到[大小]|排好序|有序|相同的?顺序)",
        // 按出现的顺序
        R"(按[^,]{0,12}(顺序|排序|排列))",
    });

    /// Too loose to settle anything.
    Pattern hints_at_order{R"(\b(order|sorted)\b|顺序|遍历|排序|[升降]序)"};

    /// A stated order, said of what is returned, so that it contradicts "in any order".
    Pattern answer_in_order = Pattern::any_of({
        // return the values sorted by size
        R"(\b(return|output)s?\b[^;]*\b(sorted( in| by| order|\.?$)|lexicographically (small|larg)est)"
        R"(|in (as|de)scending order|in (non-?)?(in|de)creasing order))",
        // return the sorted array
        R"(\breturns? the sorted\b)",
        // the answer must be sorted
        R"(\b(answer|result|output) (must|should) be (sorted|in (?!any)\w+ order))",
        // return the even ones first and then the odd ones
        R"(\breturn\b.* first,? (and then|then|followed by)\b)",
        // return an array fee where fee[i] is
        R"(\breturn\b.*\bwhere \w+\[[ijk]\] (is|equals)\b(?! (an? )?(list|array)))",
        // 按升序返回
        R"((升序|降序|从[小大高低]到[小大高低])[^,]{0,6}返回)",
        // 返回字典序最小的数组
        R"(返回[^,]*(升序|降序|字典序最))",
    });

    /// It denies that the order is free, or says so only of some other task.
    Pattern not_meant = Pattern::any_of({
        // you may not return them in any order
        R"(\b(not|cannot|can't|never)( (be )?(return|output|list)\w*( \w+){0,2})? in any\b)",
        // any other order is wrong
        R"(\bany other order)",
        // follow up: what if you could
        R"(^(follow[- ]?up|进阶))",
        // 不能按任意顺序
        R"(不(能|可以?|得|允许)(按照?|以)?任[意何])",
    });

    /// The order within an inner list counts.
    Pattern inner_order_counts = Pattern::any_of({
        // each subset must be sorted
        R"(\b(each|every|within|inside)\b.*\b(must|should) (be sorted|keep|be in (?!any)))",
        // [1,2] and [2,1] are different
        R"(\] and \[.*\] are (considered )?(different|distinct))",
        // return all combinations [width, height]
        R"(\b(return|find)\b.*\[[a-z]+, ?[a-z]+\])",
        // 每个子集必须按升序排列
        R"(每[个一组].*(必须|应|需要)按.{0,4}(升序|降序|原))",
        // 返回所有[行,列]组合
        R"(返回.*\[\p{L}+, ?\p{L}+\])",
    });

    Pattern of_inner_items = Pattern::any_of({
        // the numbers in each list
        R"(\b(integers|numbers|elements|values|items|indices|ids|names|strings|words))"
        R"( (in|within|inside|of) (the |each |every )(\w+ )?(lists|list|group|row|level|array)s?\b)",
        // 每组中的数
        R"((列表|每[个一]?[组行层])[中内]的|分别以)",
    });

    /// A sentence that is about the answer without saying so.
    Pattern within_each{R"(^(the )?\w+ (in|within) each (list|group|row|level) (may|can) be in )"};

    Pattern of_each_list = Pattern::any_of({
        // each
        R"(\b(lists|each|every)\b)",
        // 分别
        R"(列表中|每|分别)",
    });

    Pattern of_scalars{R"(\b(indices|integers|numbers|ids) of\b)"};

    /// The first of these in a sentence that asks for the answer says what an inner list is.
    Pattern kind_of_item = Pattern::any_of({
        // subsets
        R"((?<!each |every )(subsets?|power set|combinations?|\bgroups?\b|anagrams))",
        // paths
        R"(triplets?|quadruplets?|permutations?|paths?|sequences?|partition\w*|pairs?|coordinates)",
        // 子集
        R"((?<!每个)(子集|幂集|组合|分组)|[三四]元组|异位词|全排列|路径|序列|分割|坐标)",
    });

    Pattern asks{R"(\b(return|find)\b|返回|找出|请你)"};

    Pattern asks_for_groups = Pattern::any_of({
        // group the words
        R"((^|, )group (the|all|together)\b)",
        // a list of groups
        R"(\b(list|array) of groups\b)",
        // 进行分组
        R"(进行分组|组(构成|组成)?的列表)",
    });

    Pattern is_set{R"(^(subset|power|combination|group|anagram|子集|幂集|组合|分组|异位词))"};
    Pattern is_tuple{"^(triplet|quadruplet|.元组)"};
};
// NOLINTEND(bugprone-suspicious-missing-comma)

} // namespace judge
