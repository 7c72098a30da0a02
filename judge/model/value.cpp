#include "model/value.h"

#include <algorithm>
#include <stdexcept>

namespace judge {
namespace {

using Kind = Type::Kind;

constexpr size_t long_size_mark = 255;
const Type node_value_type{Kind::Integer};
const Type node_row_type{Kind::List, {{Kind::Integer}}};

/// Steps over encoded values, and notices where they are not well formed.
class Walker {
public:
    explicit Walker(std::string_view bytes) : rest_(bytes) {}

    std::string_view rest() const { return rest_; }

    bool size(size_t& count) {
        if (!byte(count)) {
            return false;
        }
        if (count != long_size_mark) {
            return true;
        }
        if (rest_.size() < sizeof(uint32_t)) {
            return false;
        }
        count = Value{nullptr, rest_}.as<uint32_t>();
        return skip(sizeof(uint32_t)) && count >= long_size_mark;
    }

    bool value(const Type& type) {
        size_t count = 0;
        switch (type.kind) {
        case Kind::Void: return true;
        case Kind::Integer: return skip(4);
        case Kind::Long:
        case Kind::Double: return skip(8);
        case Kind::Boolean: return byte(count) && count <= 1;
        case Kind::Character: return skip(1);
        case Kind::String: return string();
        case Kind::ListNode: return size(count) && skip(4 * count);
        case Kind::List: return size(count) && list(type.items[0], count);
        case Kind::TreeNode: return size(count) && tree(count);
        case Kind::Node: return size(count) && list(node_row_type, count);
        case Kind::Tuple:
            return std::ranges::all_of(type.items, [&](const Type& item) { return value(item); });
        }
        return false;
    }

private:
    bool skip(size_t count) {
        if (count > rest_.size()) {
            return false;
        }
        rest_.remove_prefix(count);
        return true;
    }

    bool byte(size_t& result) {
        result = rest_.empty() ? 0 : static_cast<unsigned char>(rest_[0]);
        return skip(1);
    }

    bool string() {
        size_t count = rest_.empty() ? long_size_mark : static_cast<unsigned char>(rest_[0]);
        if (count < long_size_mark) { // a large answer has millions of these
            return skip(1 + count);
        }
        return size(count) && skip(count);
    }

    bool list(const Type& item, size_t count) {
        if (item.is(Kind::Integer)) {
            return skip(4 * count);
        }
        for (size_t i = 0; i < count; ++i) {
            if (!(item.is(Kind::String) ? string() : value(item))) {
                return false;
            }
        }
        return true;
    }

    bool tree(size_t count) {
        size_t open_places = 1;
        size_t present = 1;
        for (size_t i = 0; i < count; ++i) {
            if (open_places == 0 || !byte(present) || present > 1 || !skip(4 * present)) {
                return false;
            }
            open_places += 2 * present - 1;
        }
        return present == 1;
    }

    std::string_view rest_;
};

const Type& item_type(const Type& type, size_t position) {
    switch (type.kind) {
    case Kind::List: return type.items[0];
    case Kind::Tuple: return type.items[position];
    case Kind::ListNode: return node_value_type;
    case Kind::Void:
    case Kind::Integer:
    case Kind::Long:
    case Kind::Double:
    case Kind::Boolean:
    case Kind::Character:
    case Kind::String:
    case Kind::TreeNode:
    case Kind::Node: break;
    }
    throw std::logic_error(type.name() + " has no items");
}

} // namespace

bool is_well_formed(const Type& type, std::string_view bytes) {
    Walker walker(bytes);
    return walker.value(type) && walker.rest().empty();
}

Value take_value(const Type& type, std::string_view& bytes) {
    Walker walker(bytes);
    walker.value(type);
    const Value value{&type, bytes.substr(0, bytes.size() - walker.rest().size())};
    bytes = walker.rest();
    return value;
}

size_t take_size(std::string_view& bytes) {
    Walker walker(bytes);
    size_t count = 0;
    walker.size(count);
    bytes = walker.rest();
    return count;
}

void put_size(std::string& bytes, size_t size) {
    bytes += static_cast<char>(std::min(size, long_size_mark));
    if (size >= long_size_mark) {
        put_number(bytes, static_cast<uint32_t>(size));
    }
}

size_t Value::size() const {
    std::string_view rest = bytes;
    return is(Kind::Tuple) ? type->items.size() : take_size(rest);
}

std::string_view Value::text() const {
    return is(Kind::Character) ? bytes : bytes.substr(bytes.size() - size());
}

std::vector<Value> Value::items(size_t limit) const {
    std::string_view rest = bytes;
    const size_t count = std::min(limit, is(Kind::Tuple) ? size() : take_size(rest));
    std::vector<Value> result;
    result.reserve(count);
    for (size_t i = 0; i < count; ++i) {
        result.push_back(take_value(item_type(*type, i), rest));
    }
    return result;
}

std::vector<std::optional<int32_t>> Value::places() const {
    std::string_view rest = bytes;
    std::vector<std::optional<int32_t>> result(take_size(rest));
    for (auto& place : result) {
        if (take_size(rest) == 1) {
            place = take_value(node_value_type, rest).as<int32_t>();
        }
    }
    return result;
}

} // namespace judge
