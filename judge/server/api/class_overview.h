#pragma once

#include "report/result_json.h"
#include "server/classroom.h"

namespace judge::server {

/// For the teacher: the settings, how each student stands on each problem, and the mistakes that
/// several are making.
JsonOutput class_overview_json(const Classroom& classroom);

} // namespace judge::server
