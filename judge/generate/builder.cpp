#include "generate/builder.h"

#include "constraints/properties.h"
#include "generate/allowed_values.h"
#include "generate/node_links.h"
#include "generate/repairs.h"

#include <cmath>
#include <memory_resource>
#include <unordered_set>

namespace judge {
namespace {

/// After this many draws a number is sought by going through its whole range.
constexpr size_t draws_before_sweep = 6;
constexpr size_t max_attempts = 60;
/// Over the whole input: refusals allowed at the start, and for each item made.
constexpr int64_t first_patience = 300;
constexpr int64_t patience_per_item = 20;
constexpr size_t max_items_in_all = 8 * max_generated_items;

enum class Step { Done, Refused, DeadEnd };

const Datum* if_complete(const Datum* wanted) {
    return wanted != nullptr && wanted->is_complete() ? wanted : nullptr;
}

const Datum* wanted_item(const Datum* wanted, size_t position) {
    return wanted != nullptr && position < wanted->items.size()
               ? if_complete(&wanted->items[position])
               : nullptr;
}

class Builder {
public:
    Builder(const Plan& plan, const std::vector<Range>& bounds, Chooser& chooser,
            const Arguments* wanted, std::set<std::string>& gaps)
        : plan_(plan), chooser_(chooser), wanted_(wanted), arguments_(plan.arguments.size()),
          bounds_(bounds), evaluator_(arguments_, &bounds_),
          allowed_(plan, cursor_, bounds_, evaluator_, gaps) {}

    /// Lengths come first, since a size is what is asked for. Then the numbers, which may depend on
    /// them, and then the items, which may depend on both.
    std::optional<Arguments> build() {
        const auto for_each_argument = [&](const auto& step) {
            for (size_t id = 0; id < arguments_.size(); ++id) {
                cursor_ = {id};
                if (!step(plan_.arguments[id], allowed_.is_list())) {
                    return false;
                }
            }
            return true;
        };
        const bool is_built =
            for_each_argument([&](const Plan::Argument& argument, bool is_list) {
                return !is_list || is_listed(argument) || choose_first_lengths(argument);
            }) &&
            for_each_argument([&](const Plan::Argument& argument, bool is_list) {
                return is_list || argument.is_late || complete_argument();
            }) &&
            for_each_argument([&](const Plan::Argument& argument, bool is_list) {
                return !is_list || argument.is_late || complete_argument();
            }) &&
            for_each_argument([&](const Plan::Argument& argument, bool) {
                return !argument.is_late || complete_argument();
            });
        return is_built ? std::optional(std::move(arguments_)) : std::nullopt;
    }

private:
    const Datum* wanted_argument() const {
        return wanted_ != nullptr ? if_complete(&(*wanted_)[cursor_.argument]) : nullptr;
    }

    /// Whether it is a string that will be one of those that a rule lists.
    static bool is_listed(const Plan::Argument& argument) {
        return std::ranges::any_of(
            argument.places[0].mentions_of_list, [](const Plan::Mention& mention) {
                const Expression& formula = mention.rule->formula();
                return formula.compares_lists && mention.path == formula.operands.data();
            });
    }

    bool choose_first_lengths(const Plan::Argument& argument) {
        Datum* list = &arguments_[cursor_.argument];
        const Datum* wanted = wanted_argument();
        while (choose_and_narrow(*list, wanted)) {
            if (cursor_.depth() == argument.pinned_depth || list->items.empty()) {
                return true;
            }
            cursor_.positions.push_back(0);
            cursor_.lengths.push_back(list->items.size());
            list = list->items.data();
            wanted = wanted_item(wanted, 0);
        }
        return false;
    }

    /// For a number or a length on which the bounds of others may depend.
    bool choose_and_narrow(Datum& datum, const Datum* wanted) {
        const std::vector<Range> before = bounds_;
        for (size_t attempt = 0;; ++attempt) {
            const Step step = suppose(datum, attempt == 0 ? wanted : nullptr, attempt);
            evaluator_.positions.fill(Evaluator::no_position);
            if (step == Step::Done && plan_.table.narrow(bounds_, evaluator_)) {
                return adopt(datum);
            }
            bounds_ = before;
            if (step == Step::DeadEnd || !tries_again(attempt)) {
                return false;
            }
        }
    }

    bool complete_argument() {
        Datum& datum = arguments_[cursor_.argument];
        if (!allowed_.is_list()) {
            return choose_and_narrow(datum, wanted_argument());
        }
        if (fill(datum, wanted_argument(), 0) != Step::Done) {
            return false;
        }
        RepairContext context{
            arguments_, evaluator_, chooser_, wanted_ != nullptr,
            [&](const Expression& path) { return plan_.table.range_at(path, bounds_); }};
        for (const Rule& rule : plan_.rules) {
            repair(rule, cursor_.argument, context);
        }
        evaluator_.positions.fill(Evaluator::no_position);
        return plan_.table.narrow(bounds_, evaluator_);
    }

    bool tries_again(size_t attempt) {
        const bool needs_luck = !allowed_.place().distinct.empty();
        return chooser_.tries_again() && --patience_ > 0 && (needs_luck || attempt < max_attempts);
    }

    Choice choice_here(Choice::Kind kind, int64_t low, int64_t high, size_t attempt) const {
        const std::optional<size_t> field = allowed_.field();
        Choice choice{.kind = kind,
                      .low = low,
                      .high = high,
                      .group = (cursor_.argument * max_nesting + cursor_.depth()) * 8 +
                               field.value_or(0),
                      .attempt = attempt};
        if (const size_t depth = cursor_.depth() - (field ? 1 : 0); depth > 0) {
            choice.position = cursor_.positions[depth - 1];
            choice.count = cursor_.lengths[depth - 1];
        }
        return choice;
    }

    const Datum& pick(const std::vector<const Datum*>& options, const Datum* wanted,
                      size_t attempt) {
        if (wanted != nullptr) {
            const uint64_t fingerprint = wanted->fingerprint();
            for (const Datum* option : options) {
                if (option->number == wanted->number && option->fingerprint() == fingerprint) {
                    return *option;
                }
            }
        }
        const Choice choice =
            choice_here(Choice::Kind::Option, 0, std::ssize(options) - 1, attempt);
        return *options[static_cast<size_t>(draw(choice))];
    }

    int64_t draw(const Choice& choice) {
        if (choice.attempt < draws_before_sweep || allowed_.is_list() || allowed_.field()) {
            return chooser_.choose(choice);
        }
        // A large prime stride visits every number of the range before any twice.
        constexpr uint64_t stride = 2'305'843'009'213'693'951;
        const __uint128_t count =
            __uint128_t{static_cast<uint64_t>(choice.high) - static_cast<uint64_t>(choice.low)} + 1;
        return static_cast<int64_t>(static_cast<uint64_t>(choice.low) +
                                    static_cast<uint64_t>(__uint128_t{++sweep_} * stride % count));
    }

    Number draw_number(Range range, size_t attempt) {
        if (range.is_point()) {
            return range.low;
        }
        range = allowed_.preferred(range, chooser_.most_items());
        if (allowed_.kind() == Type::Kind::Double) {
            const Range hundredths{std::ceil(100 * range.low), std::floor(100 * range.high)};
            return static_cast<double>(hundredths.is_empty()
                                           ? (range.low + range.high) / 2
                                           : draw_whole(hundredths, attempt) / 100);
        }
        return draw_whole(range, attempt);
    }

    Number draw_whole(Range range, size_t attempt) {
        Choice choice = choice_here(Choice::Kind::Value, static_cast<int64_t>(range.low),
                                    static_cast<int64_t>(range.high), attempt);
        const Plan::Argument& argument = plan_.arguments[cursor_.argument];
        const auto& described = plan_.layout.arguments()[cursor_.argument];
        choice.is_size = argument.is_size;
        if (allowed_.is_list()) {
            choice.kind = Choice::Kind::Length;
            choice.has_long_items = cursor_.depth() == 0 && described.is_list(1) &&
                                    !argument.places[1].is_record && !described.is_per_call;
        } else if (cursor_.argument == plan_.layout.calls()) {
            choice.kind = Choice::Kind::Method;
        }
        return static_cast<Number>(draw(choice));
    }

    /// Leaves the evaluator supposing a value for the number or the length.
    Step suppose(const Datum& datum, const Datum* wanted, size_t attempt) {
        Range range = allowed_.range(datum);
        const std::vector<const Datum*>* options = allowed_.options(allowed_.place().mentions);
        if (options == nullptr && allowed_.kind() == Type::Kind::Character &&
            std::isinf(range.high - range.low)) {
            options = &allowed_.seen_characters();
        }
        if (options == nullptr || allowed_.is_list()) {
            range = allowed_.closed(range);
        }
        if (range.is_empty() || (options != nullptr && options->empty())) {
            return Step::DeadEnd;
        }
        Number value = 0;
        if (options != nullptr && !allowed_.is_list() && !range.is_point()) {
            value = pick(*options, wanted, attempt).number;
        } else if (wanted != nullptr) {
            value = range.nearest(allowed_.is_list() ? static_cast<Number>(wanted->items.size())
                                                     : wanted->number);
        } else {
            value = draw_number(range, attempt);
        }
        if (options != nullptr && allowed_.is_list()) {
            value = longest_within(*options, value);
        }
        evaluator_.supposed_range = Range::point(value);
        if (range.holds(value) && allowed_.satisfies(allowed_.place().mentions)) {
            return Step::Done;
        }
        return range.is_point() ? Step::DeadEnd : Step::Refused;
    }

    static Number longest_within(const std::vector<const Datum*>& lengths, Number most) {
        Number longest = -1;
        for (const Datum* length : lengths) {
            longest = length->number <= most ? std::max(longest, length->number) : longest;
        }
        return longest;
    }

    /// Stores the supposed value in `datum`. False if the input would grow too large.
    bool adopt(Datum& datum) {
        const Number value = evaluator_.supposed_range.low;
        evaluator_.supposed = nullptr;
        if (!allowed_.is_list()) {
            datum.number = value;
            datum.state = Datum::State::Complete;
            return true;
        }
        const auto length = static_cast<size_t>(value);
        items_made_ += length;
        if (items_made_ > max_items_in_all) {
            return false;
        }
        datum.items.resize(length);
        datum.state = Datum::State::Sized;
        return true;
    }

    Step fill(Datum& datum, const Datum* wanted, size_t attempt) {
        if (datum.state == Datum::State::Open) {
            if (const auto* options = allowed_.options(allowed_.place().mentions_of_list)) {
                if (options->empty()) {
                    return Step::DeadEnd;
                }
                datum = pick(*options, wanted, attempt);
                return Step::Done;
            }
            const Step step = suppose(datum, wanted, attempt);
            if (step != Step::Done || !adopt(datum)) {
                evaluator_.supposed = nullptr;
                return step == Step::Done ? Step::DeadEnd : step;
            }
        }
        if (allowed_.is_list() && !fill_items(datum, wanted, attempt)) {
            return Step::Refused;
        }
        datum.state = Datum::State::Complete;
        return Step::Done;
    }

    bool fill_items(Datum& list, const Datum* wanted, size_t attempt) {
        if (allowed_.kind() == Type::Kind::TreeNode) {
            shape_tree(list, wanted, false, chooser_);
        }
        if (const auto& nodes = plan_.layout.arguments()[cursor_.argument].nodes;
            nodes && allowed_.kind() != Type::Kind::List) {
            choose_links(list, nodes->node_type(), wanted, chooser_);
        }
        cursor_.lengths.push_back(list.items.size());
        cursor_.positions.push_back(0);
        bool is_filled = true;
        for (size_t i = 0; is_filled && i < list.items.size(); ++i) {
            cursor_.positions.back() = i;
            is_filled = fill_item(list.items[i], wanted_item(wanted, i), attempt);
        }
        cursor_.lengths.pop_back();
        cursor_.positions.pop_back();
        return is_filled;
    }

    bool fill_item(Datum& item, const Datum* wanted, size_t outer_attempts) {
        const Datum blank = item;
        const size_t keys_before = key_log_.size();
        for (size_t attempt = 0;; ++attempt) {
            const Step step = fill(item, attempt == 0 ? wanted : nullptr, outer_attempts + attempt);
            if (step == Step::Done && allowed_.satisfies(allowed_.place().mentions_of_list) &&
                is_distinct()) {
                patience_ += outer_attempts == 0 ? patience_per_item : 0;
                return true;
            }
            items_made_ -= std::min(items_made_, item.items.size());
            item = blank;
            for (; key_log_.size() > keys_before; key_log_.pop_back()) {
                keys_.erase(key_log_.back());
            }
            if (step == Step::DeadEnd || !tries_again(attempt)) {
                return false;
            }
        }
    }

    /// Whether the item at the cursor differs from the earlier ones, where a rule asks for that. It
    /// records the item's keys too.
    bool is_distinct() {
        for (const auto& [rule, path, narrows] : allowed_.place().distinct) {
            std::optional<uint64_t> key =
                allowed_.bind(*path) ? distinct_key(*rule, evaluator_) : std::nullopt;
            if (!key) {
                continue;
            }
            *key += static_cast<uint64_t>(rule - plan_.rules.data()) << 48;
            for (const Quantifier& outer : rule->over) {
                key = *key * 31 + static_cast<uint64_t>(evaluator_.positions[outer.variable]);
            }
            if (keys_.bucket_count() < items_made_) {
                keys_.reserve(2 * items_made_);
            }
            if (!keys_.insert(*key).second) {
                return false;
            }
            key_log_.push_back(*key);
        }
        return true;
    }

    const Plan& plan_;
    Chooser& chooser_;
    const Arguments* wanted_;
    Arguments arguments_;
    std::vector<Range> bounds_;
    Evaluator evaluator_;
    Cursor cursor_;
    AllowedValues allowed_;
    /// A million keys, each allocated and freed alone, would take longer than all else together.
    std::pmr::monotonic_buffer_resource key_memory_;
    std::pmr::unordered_set<uint64_t> keys_{&key_memory_};
    std::vector<uint64_t>
        key_log_; ///< in the order added, so that a refused row's can be taken out
    int64_t patience_ = first_patience;
    uint64_t sweep_ = 0;
    size_t items_made_ = 0;
};

} // namespace

std::optional<Arguments> build_arguments(const Plan& plan, Chooser& chooser,
                                         const Arguments* wanted, std::set<std::string>& gaps) {
    return plan.bounds ? Builder(plan, *plan.bounds, chooser, wanted, gaps).build() : std::nullopt;
}

} // namespace judge
