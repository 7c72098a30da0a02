#include "lang/cpp/node_classes.h"

#include "base/text.h"
#include "build/embedded.h"
#include "lang/provided.h"

namespace judge {

bool NodeClass::is_needed_by(const Signature& solution) const {
    return needs_node_type(solution, Type{kind}.node_type());
}

std::string NodeClass::definition() const {
    return std::string(after(runtime_file(header), "#pragma once\n\n"));
}

std::vector<NodeClass> node_classes() {
    std::vector<NodeClass> classes;
    for (const Type::Kind kind : all_kinds()) {
        using enum Type::Kind;
        switch (kind) {
        case ListNode:
            classes.push_back({kind, "ListNode", "judge_list_node.h", "ListCodec"});
            break;
        case TreeNode:
            classes.push_back({kind, "TreeNode", "judge_tree_node.h", "TreeCodec"});
            break;
        case Void:
        case Integer:
        case Long:
        case Double:
        case Boolean:
        case Character:
        case String:
        case List:
        case Node:
        case Tuple: break;
        }
    }
    return classes;
}

} // namespace judge
