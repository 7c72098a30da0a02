#pragma once

#include "base/clock.h"
#include "server/leaderboards.h"
#include "server/tasks/task_runner.h"

#include <map>

namespace judge::server {

/// Turns what students and the teacher ask for into tasks, and stores what comes of them.
class Dispatcher {
public:
    /// A student's last use of Run.
    struct LastRun {
        TaskOrder order;
        std::string report{}; ///< empty until it has ended
        double ended_ms = 0;
    };

    /// Goes on with what an earlier server left, and judges again what is out of date.
    Dispatcher(const Exercise& exercise, ClassDatabase& database, Leaderboards& leaderboards,
               const fs::path& folder);

    /// How many stored results were out of date at the start.
    size_t outdated_at_start() const { return outdated_at_start_; }

    /// Throws a Refusal unless the student may add a task.
    void require_room(int64_t student) const;
    void add_attempt(const Attempt& attempt);
    /// Replaces the student's last run, and stops that if it is still going.
    void add_run(int64_t student, TaskOrder order);
    void add_profile(const Attempt& attempt);
    void judge_again(const Attempt& attempt);
    /// Call it after a student has been removed, or put back.
    void follow_membership(int64_t student);

    /// Null if there was none lately.
    const LastRun* last_run_of(int64_t student) const;
    const TaskQueue& queue() const { return queue_; }

    /// Takes the replies that have come, and starts and stops subprocesses. Never waits.
    void advance();
    /// It is worth calling `advance` when one of these is readable.
    std::vector<int> descriptors() const { return runner_.descriptors(); }

private:
    void queue_missing_work();
    void retry_later(const std::exception& error);
    void queue_unfinished_attempts();
    void queue_comparisons();
    TaskOrder order_for(Task task);
    /// The part of an order that differs from one task to the next.
    TaskOrder work_of(Task task);
    void keep_reply(Task task, TaskReply reply);
    void keep_result(const Attempt& attempt, const TaskReply& reply);
    /// For the teacher: "stairs-2.py by student01".
    std::string describe(Task task) const;
    Attempt stored_attempt(int64_t id) const;
    fs::path record_file_of(int64_t attempt) const;

    const Exercise& exercise_;
    ClassDatabase& database_;
    Leaderboards& leaderboards_;
    fs::path unfinished_folder_;
    Stopwatch clock_;
    TaskQueue queue_;
    TaskRunner runner_;
    std::map<int64_t, LastRun> last_runs_; ///< by student
    /// The comparison that was started last.
    PlannedComparison compared_;
    size_t outdated_at_start_ = 0;
    bool has_warned_of_edit_ = false;
    /// Set when the database has failed, as on a full disk.
    std::optional<double> retry_at_ms_;
};

} // namespace judge::server
