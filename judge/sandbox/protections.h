#pragma once

#include <string>
#include <vector>

namespace judge {

/// A sentence for each protection that this machine lacks: what is exposed, and how to mend it.
std::vector<std::string> missing_protections();

/// Keeps solutions from reading the judge's memory through /proc, where there is no Landlock to.
void shield_own_memory();

} // namespace judge
