#include "generate/random_chooser.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace judge {
namespace {

constexpr int64_t widest = int64_t{1} << 61;

enum class TreeForm { Random, LeftChain, RightChain, Balanced, Zigzag };
enum class GraphForm { Random, Chain, Star, Balanced, NearChain };

/// By shape; the later ones are random.
constexpr std::array<TreeForm, shape_count> tree_forms = [] {
    using enum TreeForm;
    return std::array<TreeForm, shape_count>{Random,     RightChain, LeftChain, Balanced,
                                             LeftChain,  Zigzag,     Random,    Random,
                                             RightChain, LeftChain,  Balanced};
}();
constexpr std::array<GraphForm, shape_count> graph_forms = [] {
    using enum GraphForm;
    return std::array<GraphForm, shape_count>{Random, Chain,  Chain, Star, Balanced, NearChain,
                                              Random, Random, Chain, Star, Balanced, NearChain};
}();

/// The plain shapes in which a lone number is in the middle of its range, and at the top.
constexpr uint64_t random_shape = 0;
constexpr uint64_t highest_shape = 3;

int64_t nearest_in(const Choice& choice, __int128_t value) {
    return static_cast<int64_t>(std::clamp<__int128_t>(value, choice.low, choice.high));
}

uint64_t share(size_t position, size_t count) {
    return count <= 1 ? 0 : UINT64_MAX / (count - 1) * std::min(position, count - 1);
}

} // namespace

RandomChooser::RandomChooser(Scale scale, uint64_t seed)
    : scale_{scale.kind, std::min(scale.size, INT64_MAX - 1)}, shape_(seed % shape_count),
      random_(Random(seed).next()) {
    const int64_t size = std::min(scale.size, widest / 16);
    width_ = random_.among<int64_t>({1, 2, 3, 4, size, size, 2 * size, 10, 10 * size});
    has_negatives_ = !random_.one_in(3);
    first_option_ = random_.one_in(2) ? 0 : random_.next();
    is_square_ = shape_ % 2 == 1;
    if (scale.kind != Scale::Kind::Exact) {
        shape_ = plain_shape_count + random_.below(plain_shape_count);
    }
}

size_t RandomChooser::most_items() const {
    return scale_.kind == Scale::Kind::Exact ? max_generated_items
                                             : 600 + 8 * static_cast<size_t>(scale_.size);
}

RandomChooser::Style RandomChooser::style_of_shape(uint64_t shape) const {
    using enum Style::Spread;
    switch (shape) {
    case random_shape: return {Uniform};
    case 1: return {Uniform, Style::Order::Rising};
    case 2: return {Uniform, Style::Order::Falling};
    case highest_shape: return {Top};
    case 4: return {Bottom};
    case 5: return {Uniform, Style::Order::Alternating};
    case 6: return {NearZero, Style::Order::Random, 2};
    default: return {NearZero, Style::Order::Random, std::min(scale_.size, widest)};
    }
}

RandomChooser::Style RandomChooser::new_style(const Choice& choice) {
    using enum Style::Spread;
    using enum Style::Order;
    if (choice.kind == Choice::Kind::Method) { // rising makes all calls of one method come first
        return {Uniform, random_.among({Random, Random, Random, Rising, Falling, Mountain})};
    }
    if (scale_.kind == Scale::Kind::Exact) {
        if (shape_ == related_random_shape) {
            return style_of_shape(random_shape);
        }
        return style_of_shape(is_plain_shape(shape_) ? shape_ : random_.below(plain_shape_count));
    }
    Style style{NearZero, Random, width_, random_.next()};
    if (random_.one_in(4)) {
        style.order = random_.among({Equal, Rising, Falling, Alternating, Mountain});
    }
    if (random_.one_in(4)) {
        style.width = random_.among<int64_t>({1, 3, scale_.size, 10, 30, 120});
    }
    if (choice.kind == Choice::Kind::Option) {
        style.spread = random_.among({NearZero, NearZero, NearZero, Uniform});
    } else if (scale_.kind == Scale::Kind::Wide && !(choice.is_size && random_.one_in(2))) {
        style.spread = random_.among(
            {Uniform, Uniform, Magnitudes, Magnitudes, Edges, Edges, Top, Bottom, NearZero});
    }
    return style;
}

RandomChooser::Style& RandomChooser::style_for(const Choice& choice) {
    const auto known = std::ranges::find(styles_, choice.group, &std::pair<size_t, Style>::first);
    return known != styles_.end() ? known->second
                                  : styles_.emplace_back(choice.group, new_style(choice)).second;
}

uint64_t RandomChooser::fraction(const Style& style, const Choice& choice) {
    const bool is_in_order = choice.attempt == 0 && choice.count > 1;
    switch (is_in_order ? style.order : Style::Order::Random) {
    case Style::Order::Equal: return style.level;
    case Style::Order::Rising: return share(choice.position, choice.count);
    case Style::Order::Falling: return ~share(choice.position, choice.count);
    case Style::Order::Alternating: return choice.position % 2 == 0 ? style.level : ~style.level;
    case Style::Order::Mountain:
        return share(std::min(choice.position, choice.count - 1 - choice.position),
                     (choice.count + 1) / 2);
    case Style::Order::Random: break;
    }
    return random_.next();
}

/// A bound, or a number at which a count of bits or of digits changes, or one beside it.
int64_t RandomChooser::edge_value(const Choice& choice) {
    const uint64_t reach = std::max(static_cast<uint64_t>(std::max<int64_t>(choice.high, 0)),
                                    -static_cast<uint64_t>(std::min<int64_t>(choice.low, 0)));
    const size_t bits = random_.below(static_cast<size_t>(std::bit_width(reach)) + 1);
    const __int128_t sign = choice.low < 0 && random_.one_in(2) ? -1 : 1;
    const __int128_t power_of_two = __int128_t{1} << bits;
    __int128_t power_of_ten = 1;
    while (10 * power_of_ten <= power_of_two) {
        power_of_ten *= 10;
    }
    const auto edge = random_.among<__int128_t>(
        {choice.low, choice.high, choice.high, 0, sign * power_of_two, sign * power_of_ten});
    return nearest_in(choice, edge + random_.among({0, 0, 0, -1, 1}));
}

int64_t RandomChooser::styled(const Choice& choice) {
    Style& style = style_for(choice);
    if (choice.attempt > 1) { // its values are too few, as for a list that must be distinct
        style.width = std::min(2 * style.width + 1, widest);
    }
    const uint64_t at = fraction(style, choice);
    const __int128_t width = style.width + static_cast<int64_t>(choice.attempt);
    const __int128_t zero = nearest_in(choice, 0);
    const auto within = [&](__int128_t low, __int128_t high) {
        return Random::at_fraction(at, nearest_in(choice, low), nearest_in(choice, high));
    };
    switch (style.spread) {
    case Style::Spread::NearZero:
        return within(has_negatives_ || zero == choice.high ? zero - width : zero, zero + width);
    case Style::Spread::Top: return within(choice.high - width, choice.high);
    case Style::Spread::Bottom: return within(choice.low, choice.low + width);
    case Style::Spread::Edges:
        return choice.attempt == 0 ? edge_value(choice) : within(choice.low, choice.high);
    case Style::Spread::Magnitudes: {
        const auto span = static_cast<uint64_t>(std::max(choice.high - zero, zero - choice.low));
        const uint64_t reach = span >> random_.below(static_cast<size_t>(std::bit_width(span)));
        return within(zero - reach, zero + reach);
    }
    case Style::Spread::Uniform: break;
    }
    return within(choice.low, choice.high);
}

int64_t RandomChooser::length(const Choice& choice) {
    const auto attempt = static_cast<int64_t>(choice.attempt);
    if (scale_.kind != Scale::Kind::Exact) {
        const int64_t high = std::max(scale_.size, choice.low + 2) + attempt;
        return random_.from(choice.low, nearest_in(choice, high));
    }
    int64_t wanted = nearest_in(choice, scale_.size);
    // A limit on the product of two lengths would otherwise always give one long column.
    if (choice.has_long_items && is_square_ && wanted > 1000) {
        wanted = static_cast<int64_t>(std::sqrt(static_cast<double>(wanted)));
    }
    constexpr int64_t near_attempts = 4;
    return attempt < near_attempts ? nearest_in(choice, wanted - attempt)
                                   : random_.from(choice.low, nearest_in(choice, wanted));
}

/// An argument that is one number, in an input of an exact size.
int64_t RandomChooser::exact_argument(const Choice& choice) {
    const int64_t top = choice.is_size ? nearest_in(choice, scale_.size) : choice.high;
    if (choice.attempt > 0) {
        return choice.attempt < 4 ? nearest_in(choice, top - static_cast<int64_t>(choice.attempt))
                                  : random_.from(choice.low, top);
    }
    const int64_t middle = choice.low / 2 + top / 2;
    if (shape_ == random_shape || shape_ == highest_shape) {
        return choice.is_size || shape_ == highest_shape ? top : nearest_in(choice, middle);
    }
    if (choice.is_size) {
        return random_.among({top, top, nearest_in(choice, top - random_.from(0, 30)),
                              random_.from(nearest_in(choice, middle), top)});
    }
    return random_.among({top, nearest_in(choice, middle), random_.from(choice.low, top),
                          nearest_in(choice, random_.from(0, 3))});
}

/// Random calls keep an object nearly empty. So in every second shape of an exact size, one method
/// has the first half of the calls to fill it.
int64_t RandomChooser::method(const Choice& choice) {
    if (scale_.kind != Scale::Kind::Exact || shape_ % 2 == 0) {
        return styled(choice);
    }
    const bool is_filling = 2 * choice.position < choice.count && choice.attempt == 0;
    const int64_t filler = static_cast<int64_t>(shape_ / 2) % (choice.high - choice.low + 1);
    return is_filling ? choice.low + filler : random_.from(choice.low, choice.high);
}

int64_t RandomChooser::children(const Choice& choice) {
    constexpr int64_t none = 0;
    constexpr int64_t left = 1;
    constexpr int64_t right = 2;
    constexpr int64_t both = left + right;
    switch (tree_forms[shape_]) {
    case TreeForm::LeftChain: return left;
    case TreeForm::RightChain: return right;
    case TreeForm::Balanced: return both;
    case TreeForm::Zigzag: return choice.position % 2 == 0 ? left : right;
    case TreeForm::Random: break;
    }
    return std::max(choice.low, random_.among({none, none, left, right, both, both, both}));
}

int64_t RandomChooser::attachment(const Choice& choice) {
    switch (graph_forms[shape_]) {
    case GraphForm::Chain: return choice.high;
    case GraphForm::Star: return choice.low;
    case GraphForm::Balanced: return choice.high / 2;
    case GraphForm::NearChain:
        return random_.from(nearest_in(choice, choice.high - 2), choice.high);
    case GraphForm::Random: break;
    }
    return random_.from(choice.low, choice.high);
}

int64_t RandomChooser::choose(const Choice& choice) {
    if (choice.low == choice.high) {
        return choice.low;
    }
    switch (choice.kind) {
    case Choice::Kind::Length: return length(choice);
    case Choice::Kind::Value:
        return scale_.kind == Scale::Kind::Exact && choice.count == 0 ? exact_argument(choice)
                                                                      : styled(choice);
    case Choice::Kind::Option: // few letters need not always be the first ones
        return (styled(choice) +
                Random::at_fraction(is_plain_shape(shape_) ? 0 : first_option_, 0, choice.high)) %
               (choice.high + 1);
    case Choice::Kind::Method: return method(choice);
    case Choice::Kind::Children: return children(choice);
    case Choice::Kind::Attachment: return attachment(choice);
    case Choice::Kind::Other: break;
    }
    return random_.from(choice.low, choice.high);
}

} // namespace judge
