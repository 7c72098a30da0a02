#include "generate/mutation.h"

#include <algorithm>
#include <span>

namespace judge {
namespace {

/// Something within an input.
struct Part {
    Datum* datum = nullptr;
    std::span<const Type::Kind> kinds{}; ///< its own, and those of the items within it
    size_t argument = 0;

    bool is_list() const { return kinds.size() > 1; }
};

/// Goes down a random argument until `stops` says so. A null datum if it ends first.
template <class Stops>
Part random_part(Arguments& arguments, const ArgumentLayout& layout, Random& random, Stops stops) {
    if (arguments.empty()) {
        return {};
    }
    const size_t id = random.below(arguments.size());
    Part part{&arguments[id], layout.arguments()[id].kinds, id};
    while (!stops(part)) {
        if (!part.is_list() || part.datum->items.empty()) {
            return {};
        }
        part.datum = &part.datum->items[random.below(part.datum->items.size())];
        part.kinds = part.kinds.subspan(1);
    }
    return part.datum->is_complete() ? part : Part{};
}

void mutate_list(std::vector<Datum>& items, Random& random) {
    if (items.empty()) {
        items.emplace_back();
        return;
    }
    const auto position = [&] { return items.begin() + random.from(0, std::ssize(items) - 1); };
    switch (random.below(8)) {
    case 0: items.erase(position()); break;
    case 1: items.insert(position(), Datum{}); break;
    case 2: {
        const Datum copy = *position();
        items.insert(position(), copy);
        break;
    }
    case 3: {
        const auto first = position();
        std::iter_swap(first, position());
        break;
    }
    case 4: std::ranges::reverse(items); break;
    case 5: std::copy_n(items.begin(), items.size() / 2, items.rbegin()); break;
    case 6: {
        const size_t period = 1 + random.below(std::min<size_t>(items.size(), 4));
        for (size_t i = period; i < items.size(); ++i) {
            items[i] = items[i - period];
        }
        break;
    }
    default: *position() = Datum{};
    }
}

void derive_list(std::vector<Datum>& items, std::vector<Datum> source, Random& random) {
    const int64_t first = random.from(0, std::ssize(source));
    switch (random.below(8)) {
    case 0:
    case 1: random.shuffle(source); break;
    case 2:
        source = {source.begin() + first, source.begin() + random.from(first, std::ssize(source))};
        break;
    case 3: source.resize(static_cast<size_t>(first)); break;
    case 4: std::erase_if(source, [&](const Datum&) { return random.one_in(2); }); break;
    case 5: std::rotate(source.begin(), source.begin() + first, source.end()); break;
    case 6: mutate_list(source, random); break;
    default: break;
    }
    items = std::move(source);
}

Number derive_number(const std::vector<Datum>& source, Random& random) {
    const size_t first = random.below(source.size());
    const size_t second = random.below(source.size());
    Number total = 0;
    switch (random.below(6)) {
    case 0:
    case 1: return source[first].number;
    case 2:
    case 3: return source[first].number + source[second].number;
    case 4:
        for (size_t i = std::min(first, second); i <= std::max(first, second); ++i) {
            total += source[i].number;
        }
        return total;
    default: return static_cast<Number>(source.size());
    }
}

} // namespace

void mutate(Arguments& arguments, const ArgumentLayout& layout, Random& random) {
    const Part part = random_part(arguments, layout, random, [&](const Part& here) {
        return !here.is_list() || here.datum->items.empty() || random.one_in(2);
    });
    if (part.datum == nullptr) {
        return;
    }
    if (part.is_list()) {
        mutate_list(part.datum->items, random);
    } else if (random.one_in(3)) {
        *part.datum = {.children = part.datum->children, .link = part.datum->link};
    } else {
        const Number number = part.datum->number;
        part.datum->number =
            random.among({number + 1, number - 1, number + 2, -number, 2 * number});
    }
}

void relate(Arguments& arguments, const ArgumentLayout& layout, Random& random) {
    constexpr int tries = 6;
    for (int i = 0; i < tries; ++i) {
        const Part target = random_part(arguments, layout, random, [&](const Part& here) {
            return !here.is_list() || (here.kinds.size() == 2 && !random.one_in(4));
        });
        if (target.datum == nullptr || target.argument == layout.calls()) {
            continue;
        }
        const Part source = random_part(arguments, layout, random, [&](const Part& here) {
            return here.kinds.size() == 2 && here.kinds.back() == target.kinds.back();
        });
        const bool is_own_item = !target.is_list() && source.argument == target.argument;
        if (source.datum == nullptr || source.datum == target.datum ||
            source.datum->items.empty() || (is_own_item && i + 1 < tries)) {
            continue;
        }
        if (target.is_list()) {
            derive_list(target.datum->items, source.datum->items, random);
        } else {
            target.datum->number = derive_number(source.datum->items, random);
        }
        return;
    }
}

} // namespace judge
