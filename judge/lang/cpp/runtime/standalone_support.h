#pragma once

// Reads and shows values in LeetCode's notation, such as [1,null,2] for a tree.

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace support {

template <class T>
concept List = requires(T node) { node->next; };
template <class T>
concept Tree = requires(T node) { node->left; };

/// As much stack as the judge gives, where the system allows it.
inline void allow_deep_recursion() {
#ifdef __linux__
    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    limit.rlim_cur = limit.rlim_max < (256U << 20) ? limit.rlim_max : 256U << 20;
    setrlimit(RLIMIT_STACK, &limit);
#endif
}

class Reader {
public:
    explicit Reader(const char* text) : at_(text) {}

    bool has_more() {
        while (*at_ != '\0' && std::string_view(" \n,()").find(*at_) != std::string_view::npos) {
            ++at_;
        }
        return *at_ != '\0';
    }

    bool take_name(const std::string& name) { return take(name + "("); }

    [[noreturn]] void fail() const {
        throw std::invalid_argument("cannot read: " + std::string(at_).substr(0, 40));
    }

    template <class T> T next() {
        if constexpr (std::is_same_v<T, bool>) {
            return take("true") || !expect("false");
        } else if constexpr (std::is_same_v<T, char>) {
            return text()[0];
        } else if constexpr (std::is_same_v<T, std::string>) {
            return text();
        } else if constexpr (std::is_arithmetic_v<T>) {
            return number<T>();
        } else if constexpr (List<T>) {
            T head = nullptr;
            T* link = &head;
            for (expect("["); !take("]"); link = &(*link)->next) {
                *link = node<T>();
            }
            *link = nullptr;
            return head;
        } else if constexpr (Tree<T>) {
            return tree<T>();
        } else {
            T items;
            for (expect("["); !take("]");) {
                items.push_back(next<typename T::value_type>());
            }
            return items;
        }
    }

private:
    bool take(std::string_view word) {
        has_more();
        for (size_t i = 0; i < word.size(); ++i) {
            if (at_[i] != word[i]) {
                return false;
            }
        }
        at_ += word.size();
        return true;
    }

    bool expect(std::string_view word) {
        if (!take(word)) {
            fail();
        }
        return true;
    }

    template <class T> T number() {
        has_more();
        char* end = nullptr;
        const T value = std::is_integral_v<T> ? static_cast<T>(std::strtoll(at_, &end, 10))
                                              : static_cast<T>(std::strtod(at_, &end));
        if (end == at_) {
            fail();
        }
        at_ = end;
        return value;
    }

    /// A character given by its number must be ASCII. Write others as they are.
    std::string text() {
        constexpr std::string_view escapes = "n\nt\tr\rb\bf\f";
        std::string value;
        for (expect("\""); *at_ != '"'; ++at_) {
            if (*at_ == '\0') {
                fail();
            } else if (*at_ != '\\') {
                value += *at_;
            } else if (*++at_ == 'u') {
                value += static_cast<char>(std::stoi(std::string(at_ + 1, 4), nullptr, 16));
                at_ += 4;
            } else {
                const size_t known = escapes.find(*at_);
                value += known == std::string_view::npos ? *at_ : escapes[known + 1];
            }
        }
        ++at_;
        return value;
    }

    template <class T> T node() {
        using Node = std::remove_pointer_t<T>;
        const int value = number<int>();
        if constexpr (requires { Node(value); }) {
            return new Node(value);
        } else if constexpr (requires { Node(); }) {
            T made = new Node();
            made->val = value;
            return made;
        } else if constexpr (List<T>) {
            return new Node(value, nullptr);
        } else {
            return new Node(value, nullptr, nullptr);
        }
    }

    template <class T> T tree() {
        T root = nullptr;
        std::vector<T*> links{&root};
        expect("[");
        for (size_t i = 0; !take("]"); ++i) {
            if (!take("null")) {
                T made = *links.at(i) = node<T>();
                made->left = made->right = nullptr;
                links.insert(links.end(), {&made->left, &made->right});
            }
        }
        return root;
    }

    const char* at_;
};

template <class T> T parse(const char* text) {
    return Reader(text).next<T>();
}

inline std::string quoted(std::string_view text) {
    std::string shown = "\"";
    for (const char c : text) {
        char escape[8];
        std::snprintf(escape, sizeof escape, c >= 0 && c < ' ' ? "\\u%04x" : "\\%c", c);
        shown += (c >= 0 && c < ' ') || c == '"' || c == '\\' ? escape : std::string(1, c);
    }
    return shown + "\"";
}

/// A list or a tree with a cycle is cut off.
template <class T> std::string show(const T& value) {
    constexpr size_t max_nodes = 2'000'000;
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        return support::quoted({&value, 1});
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return support::quoted(value);
    } else if constexpr (std::is_integral_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        char digits[64];
        const std::string shown(digits, std::to_chars(digits, digits + sizeof digits, value).ptr);
        return shown.find_first_of(".en") == std::string::npos ? shown + ".0" : shown;
    } else {
        std::vector<std::string> items;
        if constexpr (List<T>) {
            for (auto node = value; node && items.size() < max_nodes; node = node->next) {
                items.push_back(support::show(node->val));
            }
        } else if constexpr (Tree<T>) {
            std::vector<T> places{value};
            for (size_t i = 0; i < places.size() && i < max_nodes; ++i) {
                items.push_back(places[i] ? support::show(places[i]->val) : "null");
                if (const T node = places[i]) {
                    places.insert(places.end(), {node->left, node->right});
                }
            }
            while (!items.empty() && items.back() == "null") {
                items.pop_back();
            }
        } else {
            for (const auto& item : value) {
                items.push_back(support::show(item));
            }
        }
        std::string shown = "[";
        for (const std::string& item : items) {
            shown += (shown.size() > 1 ? "," : "") + item;
        }
        return shown + "]";
    }
}

template <class T> void print(const char* meaning, const T& value) {
    std::printf("%s: %s\n", meaning, support::show(value).c_str());
}

/// For a call that the problem's API refuses. A debugger stops here.
inline void fail(const char* /*kind*/, const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    std::abort();
}

} // namespace support
