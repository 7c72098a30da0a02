#pragma once

// Makes nodes from a table, and a table from nodes. A row has a number for each of a node's fields.
// A link is the number of another row, or -1 for null.

#include <cstddef>
#include <type_traits>
#include <unordered_map>
#include <utility>
#include <vector>

namespace judge_runtime {

/// `Fields::each(node, visit)` calls `visit` on each field of a node. With `by_value`, solutions
/// hold the nodes themselves, and not pointers to them.
template <class Node, class Fields, bool by_value> class NodeTable {
public:
    using Row = std::vector<int>;

    /// `watched` are the nodes that `report` starts from, besides those that `number_of` is given.
    NodeTable(const std::vector<Row>& rows, Row watched) : watched_(std::move(watched)) {
        for (std::size_t left = rows.size(); left > 0; --left) {
            nodes_.push_back(make_node());
        }
        // Backwards, since a node that is held by value must be whole before its holder takes it.
        for (std::size_t number = rows.size(); number-- > 0;) {
            Fields::each(*nodes_[number], Filler{*this, rows[number]});
        }
    }

    auto at(int number) {
        if constexpr (by_value) {
            return std::move(*pointer_at(number));
        } else {
            return pointer_at(number);
        }
    }

    template <class Item> auto at(const std::vector<Item>& numbers) {
        std::vector<decltype(at(numbers[0]))> nodes;
        nodes.reserve(numbers.size());
        for (const Item& number : numbers) {
            nodes.push_back(at(number));
        }
        return nodes;
    }

    /// A node that was not in the table gets the next number.
    int number_of(const Node* node) {
        if (node == nullptr) {
            return -1;
        }
        while (numbers_.size() < nodes_.size()) {
            numbers_.emplace(nodes_[numbers_.size()], static_cast<int>(numbers_.size()));
        }
        const auto [found, is_new] = numbers_.try_emplace(node, static_cast<int>(nodes_.size()));
        if (is_new) {
            nodes_.push_back(const_cast<Node*>(node));
        }
        is_reached_.resize(nodes_.size());
        if (!is_reached_[static_cast<std::size_t>(found->second)]) {
            is_reached_[static_cast<std::size_t>(found->second)] = true;
            reached_.push_back(found->second);
        }
        return found->second;
    }

    template <class Held, class = std::enable_if_t<by_value && std::is_same_v<Held, Node>>>
    int number_of(const Held& node) {
        return number_of(&node);
    }

    template <class Item> auto number_of(const std::vector<Item>& nodes) {
        std::vector<decltype(number_of(nodes[0]))> numbers;
        numbers.reserve(nodes.size());
        for (const Item& node : nodes) {
            numbers.push_back(number_of(node));
        }
        return numbers;
    }

    /// A row for each node that can be reached, after its own number.
    std::vector<Row> report() {
        for (const int number : watched_) {
            number_of(pointer_at(number));
        }
        std::vector<Row> rows;
        while (rows.size() < reached_.size()) {
            Row row{reached_[rows.size()]};
            Fields::each(*pointer_at(row[0]), Describer{*this, row});
            rows.push_back(std::move(row));
        }
        return rows;
    }

private:
    struct Filler {
        NodeTable& table;
        const Row& row;
        std::size_t next = 0;

        template <class Field> void operator()(Field& field) {
            if constexpr (std::is_arithmetic_v<Field>) {
                field = static_cast<Field>(row[next++]);
            } else if constexpr (std::is_pointer_v<Field>) {
                field = table.pointer_at(row[next++]);
            } else {
                field.clear();
                while (next < row.size()) {
                    field.push_back(table.at(row[next++]));
                }
            }
        }
    };

    struct Describer {
        NodeTable& table;
        Row& row;

        template <class Field> void operator()(const Field& field) {
            if constexpr (std::is_arithmetic_v<Field>) {
                row.push_back(static_cast<int>(field));
            } else if constexpr (std::is_pointer_v<Field>) {
                row.push_back(table.number_of(field));
            } else {
                for (const auto& branch : field) {
                    row.push_back(table.number_of(branch));
                }
            }
        }
    };

    /// The class may be the solution's own, with any constructor that takes zeros and nulls.
    template <class... Nulls> static Node* make_node(Nulls... nulls) {
        if constexpr (std::is_default_constructible_v<Node>) {
            return new Node();
        } else if constexpr (std::is_constructible_v<Node, int, Nulls...> || sizeof...(Nulls) > 4) {
            return new Node(0, nulls...);
        } else {
            return make_node(nullptr, nulls...);
        }
    }

    Node* pointer_at(int number) const {
        return number < 0 ? nullptr : nodes_[static_cast<std::size_t>(number)];
    }

    std::vector<Node*> nodes_;
    Row watched_;
    std::unordered_map<const Node*, int> numbers_;
    std::vector<bool> is_reached_;
    Row reached_;
};

} // namespace judge_runtime
