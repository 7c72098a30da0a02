#pragma once

// From a judged attempt or run to what the pages show of it.

#include "model/grades.h"
#include "server/tasks/messages.h"

namespace judge::server {

/// What is for the student is made from a `StudentView`, and so holds nothing hidden.
TaskReply reply_with(const ProblemGrade& grade);

/// For a task that gave no grade: the student gets an apology, and the teacher the reason.
TaskReply reply_with_judge_error(const std::string& reason);

/// For a run that could not begin, through the student's own input.
TaskReply reply_with_complaint(const std::string& headline, const std::string& message);

} // namespace judge::server
