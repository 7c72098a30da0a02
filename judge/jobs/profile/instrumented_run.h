#pragma once

// Running a solution with an instrument, and what that says of its lines.

#include "jobs/job.h"
#include "model/profile.h"
#include "run/profile_records.h"
#include "run/worker.h"

namespace judge {

/// How long a solution that does not end is watched.
constexpr int64_t watch_endless_ms = 1000;

/// A solution that has been judged, run again without a verdict. Keep it on one thread.
class InstrumentedRunner {
public:
    /// Builds it. Throws CompileError if it does not compile with the instrument.
    InstrumentedRunner(const Job& job, const JudgeOptions& options, Instrument instrument);

    /// Only `plan.stop_at_ms` limits its time.
    Execution run(std::string_view input, CallPlan plan);

    /// The same, adding what it reported to `records`.
    Execution run(std::string_view input, const CallPlan& plan, ProfileRecords& records);

    const Program& program() const { return *program_; }

private:
    std::unique_ptr<Program> program_;
    Worker worker_;
};

/// With the text of the program's files, and no figures yet.
Profile blank_profile(const Job& job, const Program& program);

/// `records` are of `program`.
void add_counts(Profile& profile, const Program& program, const ProfileRecords& records);

/// Leaves them out if there are too few samples to trust. The counts must come first, since they
/// bring the functions. `last` is the run that gave the last of the records. Without
/// `counts_setup`, the lines outside functions get none: loading any solution takes a moment.
void add_times(Profile& profile, const Program& program, const ProfileRecords& records,
               const Execution& last, bool counts_setup);

/// The sum of the lines' counts.
int64_t steps_in(const Program& program, const ProfileRecords& records);

} // namespace judge
