#pragma once

#include "lang/standalone.h"

namespace judge {

/// `entry` is where the solution was built. `class_name` is empty for methods outside any class.
StandaloneProgram python_standalone(const Staging& staging, const fs::path& entry,
                                    const std::string& class_name, const StandaloneCase& test);

/// What it calls the solution's copy.
std::string python_standalone_name(const Staging& staging);

} // namespace judge
