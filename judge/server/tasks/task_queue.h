#pragma once

// Whose turn it is. This only decides: it starts no process and reads no clock.

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace judge::server {

struct Task {
    enum class Kind { Attempt, Run, Profile, Comparison, WarmUp };

    Kind kind;
    /// What it is about: the id of an attempt; for a run, the student's id; for a comparison, the
    /// position of a board; for a warm-up, that of a language.
    int64_t subject;

    auto operator<=>(const Task&) const = default;
};

/// A task is in the foreground if a student is waiting for it, and else in the background.
///
/// - Students take turns. Each has at most one task running in the foreground, and one behind.
/// - A task that has run for a while no longer counts against `jobs`, and one that has run for long
///   is slowed down. So an endless loop holds up nobody.
/// - There are never more than twice `jobs`. If that blocks the queue, a task in the background is
///   stopped, or one that has run for long, and waits until there is room to spare.
/// - The background gets what is left over. A comparison runs alone, and is stopped for anyone.
class TaskQueue {
public:
    struct Changes {
        std::vector<Task> to_stop{};
        std::vector<Task> to_start{};
    };

    explicit TaskQueue(size_t jobs) : jobs_(jobs) {}

    /// The task must not be in the queue yet.
    void add(Task task, int64_t student);
    void add_to_background(Task task, std::optional<int64_t> student = {});
    /// Removes a task that has ended, or is no longer wanted.
    void remove(Task task);

    /// Decides what to stop and what to start, and from now on counts that as done.
    Changes advance(double now_ms);

    /// The running tasks that should give way to the others.
    std::vector<Task> long_tasks(double now_ms) const;

    bool has(Task task) const;
    /// 0 if it is running, and from 1 if it is waiting in the foreground.
    std::optional<size_t> place_of(Task task) const;
    std::vector<Task> tasks_of(int64_t student) const;
    /// In the foreground, running or waiting.
    size_t count() const;
    size_t count_of(int64_t student) const;
    /// Running or waiting in the background.
    size_t count_in_background(Task::Kind kind) const;

private:
    struct Entry {
        Task task;
        std::optional<int64_t> student;
        bool is_in_foreground;
        bool was_stopped = false;
        double started_ms = 0;
    };

    void start_foreground(double now_ms, Changes& changes);
    void start_background(double now_ms, Changes& changes);
    /// False if none may be stopped.
    bool make_room(double now_ms, Changes& changes);
    void start(std::deque<Entry>& queue, const std::deque<Entry>::iterator& entry, double now_ms,
               Changes& changes);
    /// It goes to the back of its queue.
    void stop(Entry entry, Changes& changes);
    bool is_students_turn(const Entry& entry) const;
    bool is_comparing() const;

    size_t jobs_;
    /// Those that are not running.
    std::deque<Entry> foreground_;
    std::deque<Entry> background_;
    std::vector<Entry> running_; ///< the earliest first
    double last_busy_ms_ = 0;
    /// Set from when too many processes keep a task waiting, until none is waiting.
    std::optional<double> blocked_since_ms_;
};

} // namespace judge::server
