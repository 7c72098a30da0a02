#pragma once

#include "jobs/job.h"

namespace judge {

/// Writes a "validator" or a "generator" to be finished, in the job's language, and names it in the
/// problem file. Returns its path. Throws InputError if the problem has one already.
fs::path write_stub(const std::string& role, const Job& job);

} // namespace judge
