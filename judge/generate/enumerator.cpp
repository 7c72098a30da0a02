#include "generate/enumerator.h"

#include <algorithm>
#include <utility>

namespace judge {
namespace {

/// 0, 1, -1, 2, -2 and so on, of those that the choice allows.
int64_t nth_simplest(const Choice& choice, int64_t n) {
    const int64_t first = std::clamp<int64_t>(0, choice.low, choice.high);
    const int64_t above = choice.high - first;
    const int64_t below = -std::max(choice.low - first, -INT64_MAX);
    if (const int64_t both = std::min(above, below); (n + 1) / 2 > both) {
        return above > below ? first + n - both : first - (n - both);
    }
    return first + (n % 2 == 1 ? (n + 1) / 2 : -n / 2);
}

} // namespace

uint64_t Enumerator::most_values(const Choice& choice) const {
    if (has_only_numbers_) {
        return uint64_t{2} << std::min<uint64_t>(level_, 40);
    }
    switch (choice.kind) {
    case Choice::Kind::Length: return 1 + (level_ + 1) / 2;
    case Choice::Kind::Value: return choice.count == 0 ? 3 + level_ : 2 + (level_ + 1) % 2;
    case Choice::Kind::Option: return 2 + (level_ + 1) % 2;
    case Choice::Kind::Method:
    case Choice::Kind::Children:
    case Choice::Kind::Attachment: return 8;
    case Choice::Kind::Other: break;
    }
    return 1;
}

int64_t Enumerator::choose(const Choice& choice) {
    if (used_ == digits_.size()) {
        const uint64_t span =
            static_cast<uint64_t>(choice.high) - static_cast<uint64_t>(choice.low);
        left_values_out_ |= span >= most_values(choice);
        digits_.push_back({0, std::min(span, most_values(choice) - 1)});
    }
    return nth_simplest(choice, static_cast<int64_t>(digits_[used_++].value));
}

bool Enumerator::advance() {
    used_ = 0;
    while (!digits_.empty() && digits_.back().value == digits_.back().last) {
        digits_.pop_back();
    }
    if (!digits_.empty()) {
        ++digits_.back().value;
        return true;
    }
    ++level_;
    return std::exchange(left_values_out_, false);
}

} // namespace judge
