#pragma once

// Judging one submission on the cases for which it has no stored result yet.

#include "grading/store/result_keys.h"
#include "jobs/job.h"

namespace judge {

/// Whether anything else is being judged, which could make a sound solution time out.
enum class Load {
    Shared,
    Alone,
    /// Alone, but on a machine that may be slower than the one that publishes, or may have other
    /// work.
    AloneInShard,
};

struct RecordUpdate {
    bool ran = false;
    /// A time-out was left out of the record, since it counts only once it has happened alone.
    bool must_run_alone = false;
};

/// Judges a submission on every case that its record lacks. `must_stop` is asked before each case.
RecordUpdate complete_record(
    const Job& job, const ResultKeys& keys, Load load, const JudgeOptions& options,
    StudentRecord& record, const std::function<bool()>& must_stop = [] { return false; });

} // namespace judge
