#pragma once

#include "model/profile.h"
#include "model/ranking.h"

#include <string>
#include <vector>

namespace judge {

/// A bar for each variant's time, with a whisker for its interval. The scale is logarithmic, so
/// that one slow variant does not squash the leaders.
std::string interval_chart(const Ranking& ranking, const std::string& folder);

/// A line for each variant across the cases, on a logarithmic scale, with its legend.
std::string growth_chart(const std::vector<Ranking>& rankings, const std::string& folder);

/// The same for each profile across its sizes. At least one must have a growth.
std::string size_chart(const std::vector<Profile>& profiles, const std::string& folder);

} // namespace judge
