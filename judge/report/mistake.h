#pragma once

#include "model/results.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>

namespace judge {

/// Equal for students who first fail on one case, with one answer or for one cause.
struct Mistake {
    std::string headline; ///< the verdict and the case
    std::string answer_digest;
    std::string cause;

    auto operator<=>(const Mistake&) const = default;
};

/// Nothing unless the solution failed on a case, and the judge on none.
std::optional<Mistake> first_mistake(const SolutionResult& result);

/// The `limit` largest of the groups, the largest first.
template <class Key, class Member>
std::vector<std::vector<Member>> largest_groups(const std::map<Key, std::vector<Member>>& by_key,
                                                size_t limit) {
    std::vector<std::vector<Member>> groups;
    groups.reserve(by_key.size());
    for (const auto& [key, group] : by_key) {
        groups.push_back(group);
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const auto& group) { return group.size(); });
    groups.resize(std::min(groups.size(), limit));
    return groups;
}

} // namespace judge
