#pragma once

// A value is its encoding. The same bytes go to and from the runtimes, are held for each case, and
// are compared, so an answer of 77 MB costs 77 MB. Equal values have equal bytes, doubles apart.
//
//   integer, long, double   4, 8 and 8 bytes, in the machine's byte order
//   boolean, character      1 byte
//   size                    1 byte below 255; else the byte 255 and 4 bytes
//   string                  size, then that many bytes
//   list, ListNode          size, then the items
//   TreeNode                size, then the places in level order, without trailing nulls:
//                           the byte 0 for null, or the byte 1 and an integer
//   Node                    its table (model/nodes/nodes.h), as a list of lists of integers
//   tuple, void             the items; nothing

#include "model/type.h"

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// A view of well-formed bytes. It owns neither them nor the type.
struct Value {
    const Type* type;
    std::string_view bytes;

    bool is(Type::Kind kind) const { return type->is(kind); }
    /// The number of items, places or bytes of anything that starts with a size.
    size_t size() const;
    /// The bytes of a string or a character.
    std::string_view text() const;
    /// The first `limit` items of a list, a ListNode or a tuple.
    std::vector<Value> items(size_t limit = SIZE_MAX) const;
    /// The values and the nulls of a TreeNode, in level order.
    std::vector<std::optional<int32_t>> places() const;

    template <class Number> Number as() const {
        Number number;
        std::memcpy(static_cast<void*>(&number), bytes.data(), sizeof number);
        return number;
    }
};

/// Whether untrusted `bytes` are exactly one value of `type`.
bool is_well_formed(const Type& type, std::string_view bytes);

/// These remove what they read from the front of well-formed `bytes`.
Value take_value(const Type& type, std::string_view& bytes);
size_t take_size(std::string_view& bytes);

void put_size(std::string& bytes, size_t size);

template <class Number> void put_number(std::string& bytes, Number number) {
    bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

} // namespace judge
