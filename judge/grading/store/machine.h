#pragma once

#include "model/grades.h"

namespace judge {

const std::string& this_machine_name();

/// Its pace is measured on the first call, which takes some milliseconds.
const Machine& this_machine();

} // namespace judge
