#include "generate/node_links.h"

#include <algorithm>

namespace judge {
namespace {

void choose_link(Datum& nodes, size_t position, const NodeType& type, Chooser& chooser) {
    using enum NodeType::Layout;
    const auto choose = [&](Choice::Kind kind, int64_t low, int64_t high) {
        return static_cast<int32_t>(
            chooser.choose({kind, low, high, 0, position, nodes.items.size()}));
    };
    const auto earlier_node = [&] {
        return position == 0
                   ? Datum::no_link
                   : choose(Choice::Kind::Attachment, 0, static_cast<int64_t>(position) - 1);
    };
    const auto one_time_in = [&](int64_t count) {
        return choose(Choice::Kind::Other, 1, count) == count;
    };
    Datum& node = nodes.items[position];
    switch (type.layout) {
    case Single: break;
    case List:
    case BinaryTree:
        if (!type.fields_of(NodeType::Role::FreeLink).empty()) {
            node.link = choose(Choice::Kind::Other, Datum::no_link, std::ssize(nodes.items) - 1);
        }
        break;
    case Multilevel: node.link = one_time_in(3) ? earlier_node() : Datum::no_link; break;
    case QuadTree:
    case NaryTree: node.link = earlier_node(); break;
    case Nested:
        node.link = earlier_node();
        node.children = one_time_in(5) ? 1 : 0;
        break;
    case Graph:
        node.link = earlier_node();
        node.children =
            static_cast<uint8_t>(one_time_in(2) ? choose(Choice::Kind::Other, 0, 255) : 0);
    }
}

} // namespace

void choose_links(Datum& nodes, const NodeType& type, const Datum* wanted, Chooser& chooser) {
    const size_t kept = wanted != nullptr ? std::min(wanted->items.size(), nodes.items.size()) : 0;
    for (size_t i = 0; i < nodes.items.size(); ++i) {
        if (i >= kept) {
            choose_link(nodes, i, type, chooser);
            continue;
        }
        nodes.items[i].link = wanted->items[i].link;
        if (type.layout != NodeType::Layout::BinaryTree) {
            nodes.items[i].children = wanted->items[i].children;
        }
    }
}

} // namespace judge
