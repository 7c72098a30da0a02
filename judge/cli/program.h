#pragma once

#include <functional>

namespace judge {

/// What `main` returns for a program that does `work`, whether that returns, throws or is
/// interrupted.
int run_program(const std::function<int()>& work);

} // namespace judge
