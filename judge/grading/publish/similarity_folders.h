#pragma once

// The students' code as JPlag, Dolos and MOSS take it: for each problem and language, a folder for
// each student and one for the starter.

#include "grading/collect/collection.h"
#include "grading/store/out_folder.h"
#include "review/own_code.h"

namespace judge {

/// `files` are the judged one, and those that it uses. Safe from any thread.
void write_code_for_similarity(const Student& student, const Problem& problem,
                               const std::vector<CodeFile>& files, OutFolder& out);

/// The starters, and Dolos's lists of files.
void write_rest_for_similarity(const Collection& collection, OutFolder& out);

} // namespace judge
