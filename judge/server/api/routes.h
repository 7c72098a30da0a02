#pragma once

// All that a browser can ask for. The shapes of the answers are in web/types.d.ts.

#include "server/api/access.h"

namespace judge::server {

/// The pages and their files.
void add_page_routes(Router& router, const Access& access);
/// Joining, entering by a link, and leaving.
void add_entry_routes(Router& router, Classroom& classroom, Access& access);
/// The problems as students may see them. Throws InputError if a statement cannot be read.
void add_exercise_routes(Router& router, const Classroom& classroom, Access& access);
void add_student_routes(Router& router, Classroom& classroom, Access& access);
void add_teacher_routes(Router& router, Classroom& classroom, const Access& access);
void add_leaderboard_route(Router& router, Classroom& classroom, Access& access);

} // namespace judge::server
