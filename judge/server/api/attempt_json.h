#pragma once

#include "report/result_json.h"
#include "server/classroom.h"

namespace judge::server {

enum class Reader { Student, Teacher };

/// What it earns once lateness is deducted. The server knows of no extensions.
double points_earned(const Attempt& attempt, const Assignment& assignment);

/// Null if the task is not in the queue. Else its `place`: 0 while it runs, and null in the
/// background.
JsonOutput progress_json(const TaskQueue& queue, Task task);

/// A line of a history.
JsonOutput attempt_summary(const Classroom& classroom, const Attempt& attempt, Reader reader);

/// The same with its code and its report.
JsonOutput attempt_details(const Classroom& classroom, const Attempt& attempt, Reader reader);

} // namespace judge::server
