#pragma once

#include "generate/chooser.h"
#include "generate/random.h"

#include <vector>

namespace judge {

/// How large an input is to be.
struct Scale {
    enum class Kind {
        Narrow, ///< lengths up to the size, and few values, near zero
        Wide,   ///< the same lengths, and values from the whole range
        Exact,  ///< lengths as near the size as they may be
    };

    Kind kind;
    int64_t size;
};

/// Under an exact scale, the seed modulo this picks the shape. The plain shapes come first, and
/// give all lists one style. In the others one argument is made from another, and each list has a
/// style of its own, except that in the first of them all are random.
constexpr uint64_t shape_count = 16;
constexpr uint64_t plain_shape_count = 8;
constexpr uint64_t related_random_shape = plain_shape_count;

constexpr bool is_plain_shape(uint64_t seed) {
    return seed % shape_count < plain_shape_count;
}

/// Gives each list a style, since values that are merely random miss most faults.
class RandomChooser : public Chooser {
public:
    RandomChooser(Scale scale, uint64_t seed);

    int64_t choose(const Choice& choice) override;
    size_t most_items() const override;

private:
    struct Style {
        enum class Spread { NearZero, Uniform, Magnitudes, Edges, Top, Bottom };
        enum class Order { Random, Equal, Rising, Falling, Alternating, Mountain };

        Spread spread;
        Order order = Order::Random;
        int64_t width = 0; ///< of the values near zero, the top or the bottom
        uint64_t level = 0;
    };

    Style style_of_shape(uint64_t shape) const;
    Style new_style(const Choice& choice);
    Style& style_for(const Choice& choice);
    uint64_t fraction(const Style& style, const Choice& choice);
    int64_t styled(const Choice& choice);
    int64_t length(const Choice& choice);
    int64_t exact_argument(const Choice& choice);
    int64_t edge_value(const Choice& choice);
    int64_t method(const Choice& choice);
    int64_t children(const Choice& choice);
    int64_t attachment(const Choice& choice);

    Scale scale_;
    uint64_t shape_;
    Random random_;
    std::vector<std::pair<size_t, Style>> styles_; ///< by group
    /// These hold for the whole input, so that its arguments have values in common.
    int64_t width_;
    bool has_negatives_;
    uint64_t first_option_;
    bool is_square_;
};

} // namespace judge
