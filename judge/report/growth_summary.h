#pragma once

// What the formats for people say about how a cost grows.

#include "model/profile.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

/// "about n²", "constant", "unknown"
std::string name_growth(const Growth& growth);

/// "about n²; some 40 s at n = 100,000, where the limit is 2 s"
std::string growth_headline(const Growth& growth);

/// The last `rows` sizes.
Table sizes_table(const Growth& growth, size_t rows);

/// What n is, and what the class rests on. `profile` has that growth.
std::vector<std::string> growth_evidence(const Profile& profile, const Growth& growth);

} // namespace judge
