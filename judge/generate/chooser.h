#pragma once

#include <cstddef>
#include <cstdint>

namespace judge {

/// One decision on the way to an input.
struct Choice {
    enum class Kind {
        Length,
        Value,
        Option,     ///< the position of one of the allowed characters, strings or numbers
        Method,     ///< for a call of a design class
        Children,   ///< of a tree's node: 1 for left, 2 for right, or both added
        Attachment, ///< which of the earlier nodes a node hangs from
        Other,      ///< all values are equally good
    };

    Kind kind;
    int64_t low;
    int64_t high;
    /// Equal for choices that belong together, such as the items of one list.
    size_t group = 0;
    /// The item's position in its list, and that list's length. For a field of a record they are
    /// its row's. Both are 0 for a whole argument.
    size_t position = 0;
    size_t count = 0;
    /// How often it, or what holds it, was refused already.
    size_t attempt = 0;
    /// A number that makes the work grow as a length does, such as a graph's `n`.
    bool is_size = false;
    /// For a length: the list holds lists of any length.
    bool has_long_items = false;
};

/// Makes the decisions that the constraints leave open.
class Chooser {
public:
    virtual ~Chooser() = default;

    /// From `choice.low` to `choice.high`.
    virtual int64_t choose(const Choice& choice) = 0;

    /// Whether a refused choice is worth making again.
    virtual bool tries_again() const { return true; }

    /// About how many numbers a list of lists may hold.
    virtual size_t most_items() const = 0;
};

/// No list is made longer.
constexpr size_t max_generated_items = 1'000'000;

} // namespace judge
