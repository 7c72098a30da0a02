#pragma once

#include "lang/standalone.h"

namespace judge {

/// The class whose `main` runs the case: one that the solution does not have.
std::string java_main_class(const Staging& staging);

/// `entry` is where the solution was built. `class_name` is as the JVM has it: `Outer$Solution`.
StandaloneProgram java_standalone(const Staging& staging, const fs::path& entry,
                                  const std::string& class_name, const StandaloneCase& test);

} // namespace judge
