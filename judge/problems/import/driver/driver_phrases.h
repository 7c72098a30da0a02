#pragma once

// How pages speak of what a driver must do.
// Each expression stands below words that it matches, in a sentence as Prose gives it.

#include "base/pattern.h"

namespace judge {

struct DriverPhrases {
    // the list has a cycle; 链表中有环
    Pattern cycle{R"(\b(cycle|loop)\b|环)"};

    // the two lists intersect; 相交
    Pattern shared_tail{R"(\bintersect|\bmerge at\b|相交|公共[节结]点)"};

    Pattern ring = Pattern::any_of({
        // a circular sorted list
        R"(circular(ly)?( \w+)?[- ](linked[- ])?list)",
        // 循环链表
        R"((循环|环形)[^,]{0,6}[链列]表)",
    });

    // each leaf's left child is the leaf to its left; 叶节点的左子节点是它左边的叶节点
    Pattern ring_of_leaves{
        R"(\b(left|right) child is the leaf\b|[左右]子节点是它?[左右][边侧]的叶)"};

    // its right child wrongly points to another node; 右指针
    Pattern extra_link{
        R"(\b(left|right)(?= (child|pointer)\b.*\bpoint)|[左右](?=子?(节点|指针).*指向))"};

    // return a deep copy; 深拷贝
    Pattern deep_copy{R"(deep copy|\bclone\b|深拷贝|深度拷贝|克隆|复制)"};

    Pattern keeps_input = Pattern::any_of({
        // do not modify the linked list
        R"(\b(do not|not allowed to|must not|without) (modify|modifying|change|changing) (the|any)\b)",
        // the lists must retain their original structure
        R"(\b(retain|keep) (its|their) original structure)",
        // 不允许修改链表
        R"((不允许|不能|不要|不得)(修改|改变|对[^,]{0,30}(更改|修改))|保持其?原[始有]的?结构)",
    });

    // this is an interactive problem; the api is already defined
    Pattern interactive{
        R"(interactive problem|交互式|api is (already )?defined|forward declaration of|api interface)"};

    // encoded by the same object; a shortened URL, which only a table can give back
    Pattern one_object{
        R"(\bsame (object|instance)\b|tiny ?url|\bshorten|同一个(系统)?(对象|实例))"};
};

} // namespace judge
