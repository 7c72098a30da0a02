#pragma once

// Moves values between a solution and the host; model/value.h describes the encoding. It comes
// before the solution, out of reach of its macros, and includes as little as it can.

#include "judge_host.h"

#include <type_traits>

namespace judge_runtime {

/// Keeps the optimiser from moving work on `value` across the timer.
template <class T> void pin(T& value) {
    asm volatile("" : : "r"(__builtin_addressof(value)) : "memory");
}

// `Codec<T>::write` takes any type that holds the same values, such as a deque for a vector, and
// does not compile for others.
template <class T, class = void> struct Codec;

template <class T>
constexpr bool is_whole =
    std::is_integral_v<T> && !std::is_same_v<T, bool> && !std::is_same_v<T, char>;

template <class T> struct Codec<T, std::enable_if_t<std::is_arithmetic_v<T>>> {
    static T read(Host& host) {
        T value;
        __builtin_memcpy(&value, host.take(sizeof value), sizeof value);
        return value;
    }

    template <class Got> static void write(Host& host, const Got& got) {
        static_assert(
            std::is_same_v<T, Got> || (is_whole<T> && is_whole<Got>) ||
            (std::is_floating_point_v<T> && (std::is_floating_point_v<Got> || is_whole<Got>)));
        const auto value = static_cast<T>(got);
        if constexpr (is_whole<T> && !std::is_same_v<T, Got>) {
            if (static_cast<Got>(value) != got || (value < 0) != (got < Got{})) {
                host.reject("It returned a number that is too large for the answer's type.");
            }
        }
        host.put(&value, sizeof value);
    }
};

template <> struct Codec<String> {
    static String read(Host& host) {
        const Size size = host.take_size();
        return {host.take(size), size};
    }

    static void write(Host& host, std::string_view got) { host.put_string(got.data(), got.size()); }
};

template <class Item> struct Codec<List<Item>> {
    static constexpr bool host_does_it =
        std::is_same_v<Item, Int> || std::is_same_v<Item, String> ||
        std::is_same_v<Item, List<Int>> || std::is_same_v<Item, List<String>>;

    static List<Item> read(Host& host) {
        List<Item> items;
        if constexpr (host_does_it) {
            host.take_list(items);
        } else {
            items = List<Item>(host.take_size());
            for (auto&& item : items) {
                item = Codec<Item>::read(host);
            }
        }
        return items;
    }

    template <class Got> static void write(Host& host, const Got& got) {
        static_assert(!std::is_same_v<Got, String>);
        if constexpr (host_does_it && std::is_same_v<Got, List<Item>>) {
            host.put_list(got);
        } else {
            host.put_size(got.size());
            for (const auto& item : got) {
                Codec<Item>::write(host, item);
            }
        }
    }
};

/// A list that can be gone through once. Each item takes the place of the one before, so a list of
/// any length needs the memory of one item.
template <class Item> class Stream {
public:
    struct Position {
        Stream* stream;
        Size index;

        const Item& operator*() const { return stream->item_; }
        bool operator!=(const Position& other) const { return index != other.index; }
        void operator++() { stream->load(++index); }
    };

    explicit Stream(Host& host) : host_(host), size_(host.take_size()) { load(0); }

    Size size() const { return size_; }
    Position begin() { return {this, 0}; }
    Position end() { return {this, size_}; }

private:
    void load(Size index) {
        if (index >= size_) {
            return;
        }
        if constexpr (std::is_same_v<Item, List<String>> || std::is_same_v<Item, List<Int>>) {
            host_.take_list(item_); // which reuses its memory
        } else {
            item_ = Codec<Item>::read(host_);
        }
    }

    Host& host_;
    Size size_;
    Item item_{};
};

/// The node type may be the solution's own, with any constructors or none.
template <class Node> Node* make_node(Host& host) {
    const int value = Codec<Int>::read(host);
    Node* node = nullptr;
    if constexpr (std::is_constructible_v<Node, int>) {
        node = new Node(value);
    } else if constexpr (std::is_default_constructible_v<Node>) {
        node = new Node();
    } else if constexpr (std::is_constructible_v<Node, int, Node*>) {
        node = new Node(value, nullptr);
    } else {
        node = new Node(value, nullptr, nullptr);
    }
    node->val = value;
    return node;
}

template <class Node> struct ListCodec {
    static Node* read(Host& host) {
        Node* head = nullptr;
        Node** link = &head;
        for (Size left = host.take_size(); left > 0; --left) {
            *link = make_node<Node>(host);
            link = &(*link)->next;
        }
        *link = nullptr;
        return head;
    }

    static void write(Host& host, const Node* head) {
        Size length = 0;
        const Node* behind = head; // moves at half speed, so a cycle brings the two together
        for (const Node* node = head; node != nullptr; node = node->next) {
            behind = ++length % 2 == 0 ? behind->next : behind;
            if (node->next == behind) {
                host.reject("The returned list has a cycle: following next never reaches the end.");
            }
        }
        host.put_size(length);
        for (const Node* node = head; node != nullptr; node = node->next) {
            Codec<Int>::write(host, node->val);
        }
    }
};

template <class Node> struct TreeCodec {
    static Node* read(Host& host) {
        Node* root = nullptr;
        const Size count = host.take_size();
        List<Node**> links(2 * count + 1, &root);
        for (Size i = 0, used = 1; i < count; ++i) {
            if (Codec<Bool>::read(host)) {
                Node* const node = *links[i] = make_node<Node>(host);
                node->left = node->right = nullptr;
                links[used++] = &node->left;
                links[used++] = &node->right;
            }
        }
        return root;
    }

    static void write(Host& host, const Node* root) {
        reject_cycle(host, root);
        List<const Node*> places{root};
        for (Size i = 0; i < places.size(); ++i) {
            if (const Node* node = places[i]) {
                places.push_back(node->left);
                places.push_back(node->right);
            }
        }
        while (!places.empty() && places.back() == nullptr) {
            places.pop_back();
        }
        host.put_size(places.size());
        for (const Node* node : places) {
            Codec<Bool>::write(host, node != nullptr);
            if (node != nullptr) {
                Codec<Int>::write(host, node->val);
            }
        }
    }

    /// Shared subtrees are fine. A walk that enters a cycle goes round it for ever, so it is enough
    /// to compare each node with one ancestor, which moves down at every power of two.
    static void reject_cycle(Host& host, const Node* root) {
        struct Step {
            const Node* node;
            const Node* ancestor;
            Size depth;
        };
        for (List<Step> stack{{root, nullptr, 1}}; !stack.empty();) {
            const auto [node, ancestor, depth] = stack.back();
            stack.pop_back();
            if (node == nullptr) {
                continue;
            }
            if (node == ancestor) {
                host.reject("The returned tree has a cycle: a node is its own descendant.");
            }
            const Node* const next_ancestor = (depth & (depth - 1)) == 0 ? node : ancestor;
            stack.push_back({node->right, next_ancestor, depth + 1});
            stack.push_back({node->left, next_ancestor, depth + 1});
        }
    }
};

/// Cuts an argument to the length that an in-place method returned.
template <class Item, class Length> void keep_prefix(Host& host, List<Item>& items, Length length) {
    static_assert(is_whole<Length>);
    if (static_cast<Size>(length) > items.size()) {
        host.reject(("It returned the length " + std::to_string(length) + ", but the list has " +
                     std::to_string(items.size()) + " items.")
                        .c_str());
    }
    items.resize(static_cast<Size>(length));
}

} // namespace judge_runtime
