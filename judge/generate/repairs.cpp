#include "generate/repairs.h"

#include "constraints/properties.h"
#include "generate/graph_repairs.h"

#include <bit>
#include <cmath>
#include <set>

namespace judge {
namespace {

/// The evaluator only looks at the arguments, which are the context's to change.
Datum* to_change(const Expression& path, RepairContext& context) {
    return const_cast<Datum*>(context.evaluator.complete(path));
}

std::vector<Datum*> items_at(const Expression& path, std::span<const Quantifier> over,
                             RepairContext& context) {
    std::vector<Datum*> items;
    context.evaluator.for_each(over, [&] {
        if (Datum* const item = to_change(path, context)) {
            items.push_back(item);
        }
        return true;
    });
    return items;
}

void put_in_order(const Rule& rule, RepairContext& context) {
    // Rows move as a whole, so that the rules between their fields still hold.
    const Expression& key = rule.operands[0];
    const Quantifier& last = rule.within.back();
    const std::vector<Datum*> keys = items_at(key, rule.within, context);
    const std::vector<Datum*> rows =
        items_at(last.list.item_at(Expression::variable(last.variable)), rule.within, context);
    if (keys.size() != rows.size() || rows.empty()) {
        return;
    }
    const bool falls =
        rule.kind == Rule::Kind::NonIncreasing || rule.kind == Rule::Kind::Decreasing;
    std::vector<std::pair<double, size_t>> order(keys.size());
    for (size_t i = 0; i < keys.size(); ++i) {
        order[i] = {static_cast<double>(falls ? -keys[i]->number : keys[i]->number), i};
    }
    std::ranges::sort(order, [&](const auto& a, const auto& b) {
        if (a.first != b.first) {
            return a.first < b.first;
        }
        const Number gap = keys[a.second]->number - keys[b.second]->number; // past 2^53
        return gap != 0 ? (gap < 0) != falls : a.second < b.second;
    });
    if (rule.kind == Rule::Kind::Rotated) {
        const int64_t turn =
            context.chooser.choose({Choice::Kind::Other, 0, std::ssize(order) - 1});
        std::rotate(order.begin(), order.begin() + turn, order.end());
    }
    std::vector<Datum> sorted;
    sorted.reserve(rows.size());
    for (const auto& [value, position] : order) {
        sorted.push_back(std::move(*rows[position]));
    }
    for (size_t i = 0; i < rows.size(); ++i) {
        sorted[i].children = rows[i]->children;
        sorted[i].link = rows[i]->link;
        *rows[i] = std::move(sorted[i]);
    }
}

/// Each value goes on one slope, or on both while there are places to fill. Too few distinct values
/// leave the list as it is.
void make_mountain(Datum& list, Chooser& chooser) {
    std::set<Number> values;
    for (const Datum& item : list.items) {
        values.insert(item.number);
    }
    if (2 * values.size() <= list.items.size()) {
        return;
    }
    size_t left = 0;
    size_t right = list.items.size();
    size_t spare_places = list.items.size() - values.size();
    for (const Number value : values) {
        const bool is_on_both = spare_places > 0;
        spare_places -= is_on_both ? 1 : 0;
        const bool goes_left = left == 0 || (right < list.items.size() &&
                                             chooser.choose({Choice::Kind::Other, 0, 1}) == 0);
        if (is_on_both || goes_left) {
            list.items[left++].number = value;
        }
        if (is_on_both || !goes_left) {
            list.items[--right].number = value;
        }
    }
}

void balance(Datum& text) {
    std::vector<Datum*> brackets;
    for (Datum& character : text.items) {
        if (character.number == '(' || character.number == ')') {
            brackets.push_back(&character);
        }
    }
    size_t depth = 0;
    for (size_t i = 0; i < brackets.size(); ++i) {
        if (depth == 0 || depth == brackets.size() - i) {
            brackets[i]->number = depth == 0 ? '(' : ')';
        }
        depth = brackets[i]->number == '(' ? depth + 1 : depth - 1;
    }
}

void space_singly(Datum& text) {
    const auto letter = std::ranges::find_if(
        text.items, [](const Datum& character) { return character.number != ' '; });
    if (letter == text.items.end()) {
        return;
    }
    Number last_letter = letter->number;
    for (size_t i = 0; i < text.items.size(); ++i) {
        Number& character = text.items[i].number;
        if (character != ' ') {
            last_letter = character;
        } else if (i == 0 || i + 1 == text.items.size() || text.items[i - 1].number == ' ') {
            character = last_letter;
        }
    }
}

void order_as_search_tree(Datum& tree) {
    std::vector<Number> values(tree.items.size());
    std::ranges::transform(tree.items, values.begin(), &Datum::number);
    std::ranges::sort(values);
    const std::vector<size_t> order = TreeLinks(tree).in_order();
    for (size_t i = 0; i < order.size(); ++i) {
        tree.items[order[i]].number = values[i];
    }
}

void make_complete(Datum& tree) {
    const size_t count = tree.items.size();
    for (size_t i = 0; i < count; ++i) {
        tree.items[i].children = static_cast<uint8_t>((2 * i + 1 < count ? Datum::has_left : 0) |
                                                      (2 * i + 2 < count ? Datum::has_right : 0));
    }
}

void repair_list(const Rule& rule, Datum& list, RepairContext& context) {
    Chooser& chooser = context.chooser;
    switch (rule.kind) {
    case Rule::Kind::Anagram:
        if (Datum* const other = to_change(rule.operands[1], context)) {
            other->items = list.items;
            shuffle_from(0, other->items, chooser);
        }
        break;
    case Rule::Kind::Palindrome:
        std::copy_n(list.items.begin(), list.items.size() / 2, list.items.rbegin());
        break;
    case Rule::Kind::Mountain: make_mountain(list, chooser); break;
    case Rule::Kind::Balanced: balance(list); break;
    case Rule::Kind::SingleSpaced: space_singly(list); break;
    case Rule::Kind::Acyclic: break_cycles(list, chooser); break;
    case Rule::Kind::Parents: attach_to_root(list, context.keeps_values, chooser); break;
    case Rule::Kind::SearchTree: order_as_search_tree(list); break;
    case Rule::Kind::CompleteTree:
    case Rule::Kind::PerfectTree: make_complete(list); break;
    case Rule::Kind::FullTree: shape_tree(list, nullptr, true, chooser); break;
    default: {
        const Expression row = rule.operands[0].item_at(Expression::variable(0));
        const Number first = std::min(context.bounds_of(row.item_at(Expression::constant(0))).low,
                                      context.bounds_of(row.item_at(Expression::constant(1))).low);
        connect_nodes(list, rule.kind, std::isinf(first) ? 0 : first,
                      context.evaluator.value(rule.operands[1]).low,
                      context.keeps_values || rule.kind == Rule::Kind::Connected, chooser);
    }
    }
}

/// What a rule such as `count(grid, 1) <= 3` or `1 in grid` asks for.
struct WantedCount {
    const Expression* items;
    const std::vector<Quantifier>* over;
    Range value;
    Range count;
};

std::optional<WantedCount> wanted_count(const Expression& formula, Evaluator& evaluator) {
    using enum Expression::Op;
    if (formula.is(Among) && formula.operands[0].is(Constant)) {
        return WantedCount{&formula.operands[1],
                           &formula.over,
                           evaluator.value(formula.operands[0]),
                           {1, unbounded}};
    }
    if (!formula.is(Less) && !formula.is(AtMost) && !formula.is(Equal)) {
        return std::nullopt;
    }
    const bool is_left = formula.operands[0].is(Sum);
    const Expression& sum = formula.operands[is_left ? 0 : 1];
    const Expression& other = formula.operands[is_left ? 1 : 0];
    if (!sum.is(Sum) || !sum.operands[0].is(Equal) || other.has_part(&Expression::is_aggregate)) {
        return std::nullopt;
    }
    Range count = evaluator.value(other);
    const Number gap = formula.is(Less) ? 1 : 0;
    if (!formula.is(Equal)) {
        count = is_left ? Range{0, count.high - gap} : Range{count.low + gap, unbounded};
    }
    const std::vector<Expression>& sides = sum.operands[0].operands;
    return WantedCount{sides.data(), &sum.over, evaluator.value(sides[1]), count};
}

void adjust_count(const WantedCount& wanted, RepairContext& context) {
    const Number value = wanted.value.low;
    std::vector<Datum*> with = items_at(*wanted.items, *wanted.over, context);
    const auto rest = std::ranges::stable_partition(
        with, [&](const Datum* item) { return item->number == value; });
    std::vector<Datum*> without(rest.begin(), rest.end());
    with.erase(rest.begin(), rest.end());
    const auto count = static_cast<Number>(with.size());
    if (wanted.count.holds(count)) {
        return;
    }
    const bool has_too_few = count < wanted.count.low;
    const Range bounds = context.bounds_of(*wanted.items);
    Number replacement = value == bounds.low ? bounds.high : bounds.low;
    if (has_too_few || !without.empty()) {
        replacement = has_too_few ? value : without[0]->number;
    }
    std::vector<Datum*>& changed = has_too_few ? without : with;
    shuffle_from(0, changed, context.chooser);
    const Number changes = std::abs(wanted.count.nearest(count) - count);
    for (size_t i = 0; i < changed.size() && static_cast<Number>(i) < changes; ++i) {
        changed[i]->number = std::isinf(replacement) ? value + 1 : replacement;
    }
}

} // namespace

void repair(const Rule& rule, size_t argument, RepairContext& context) {
    Evaluator& evaluator = context.evaluator;
    if (rule.kind == Rule::Kind::Formula) {
        const auto wanted = rule.over.empty() && rule.has_part([&](const Expression& part) {
            return part.is(Expression::Op::Item) && part.id == argument && !part.operands.empty();
        })
                                ? wanted_count(rule.formula(), evaluator)
                                : std::nullopt;
        if (wanted && wanted->items->id == argument && wanted->value.is_point() &&
            evaluator.applies(rule)) {
            adjust_count(*wanted, context);
        }
        return;
    }
    if (rule.kind == Rule::Kind::Distinct || rule.kind == Rule::Kind::DistinctUnordered ||
        rule.operands[rule.kind == Rule::Kind::Anagram ? 1 : 0].id != argument) {
        return;
    }
    evaluator.for_each(rule.over, [&] {
        if (holds_here(rule, evaluator)) {
            return true;
        }
        if (!rule.within.empty()) {
            put_in_order(rule, context);
        } else if (Datum* const list = to_change(rule.operands[0], context)) {
            repair_list(rule, *list, context);
        }
        return true;
    });
}

void shape_tree(Datum& tree, const Datum* wanted, bool is_full, Chooser& chooser) {
    constexpr uint8_t both = Datum::has_left | Datum::has_right;
    const size_t count = tree.items.size();
    size_t placed = 1;
    for (size_t i = 0; i < count; ++i) {
        uint8_t children = 0;
        if (placed < count) {
            const int64_t fewest = placed == i + 1 ? 1 : 0; // or the tree would end here
            const bool is_wanted = wanted != nullptr && i < wanted->items.size() &&
                                   wanted->items[i].children >= fewest;
            children = is_wanted ? wanted->items[i].children
                                 : static_cast<uint8_t>(chooser.choose(
                                       {Choice::Kind::Children, fewest, both, 0, i, count}));
        }
        if (is_full && children != 0) {
            children = both;
        }
        if (children == both && placed + 1 == count) {
            children = Datum::has_left;
        }
        tree.items[i].children = children;
        placed += static_cast<size_t>(std::popcount(children));
    }
}

} // namespace judge
