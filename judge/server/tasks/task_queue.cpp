#include "server/tasks/task_queue.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace judge::server {
namespace {

/// Most submissions are compiled and judged within this time.
constexpr double counted_ms = 2000;
/// Until then a task in the foreground is neither slowed down nor stopped, so that sound work gets
/// done under load too.
constexpr double long_ms = 6000;
/// Stopping a task loses its work, so that is done only once the queue has been blocked this long.
constexpr double blocked_ms = 2000;
/// A comparison takes seconds, so it does not begin in the shortest of gaps.
constexpr double quiet_ms = 1000;

} // namespace

void TaskQueue::add(Task task, int64_t student) {
    foreground_.push_back({.task = task, .student = student, .is_in_foreground = true});
}

void TaskQueue::add_to_background(Task task, std::optional<int64_t> student) {
    background_.push_back({.task = task, .student = student, .is_in_foreground = false});
}

void TaskQueue::remove(Task task) {
    if (const auto ended = std::ranges::find(running_, task, &Entry::task);
        ended != running_.end()) {
        // That was the student's turn, so their other tasks go to the back.
        std::ranges::stable_partition(
            ended->is_in_foreground ? foreground_ : background_,
            [&](const Entry& entry) { return !entry.student || entry.student != ended->student; });
        running_.erase(ended);
        return;
    }
    const auto is_that_task = [&](const Entry& entry) { return entry.task == task; };
    std::erase_if(foreground_, is_that_task);
    std::erase_if(background_, is_that_task);
}

TaskQueue::Changes TaskQueue::advance(double now_ms) {
    Changes changes;
    if (count() > 0) {
        last_busy_ms_ = now_ms;
        if (is_comparing()) {
            stop(running_[0], changes);
        }
    }
    start_foreground(now_ms, changes);
    start_background(now_ms, changes);
    return changes;
}

std::vector<Task> TaskQueue::long_tasks(double now_ms) const {
    std::vector<Task> tasks;
    for (const Entry& entry : running_) {
        if (now_ms - entry.started_ms >= long_ms && !is_comparing()) {
            tasks.push_back(entry.task);
        }
    }
    return tasks;
}

void TaskQueue::start_foreground(double now_ms, Changes& changes) {
    const size_t max_running = 2 * jobs_;
    const auto is_counted = [&](const Entry& entry) {
        return entry.is_in_foreground && now_ms - entry.started_ms < counted_ms;
    };
    const auto may_start = [&](const Entry& entry) {
        return is_students_turn(entry) && (!entry.was_stopped || running_.size() < jobs_);
    };
    while (static_cast<size_t>(std::ranges::count_if(running_, is_counted)) < jobs_ &&
           std::ranges::any_of(foreground_, may_start)) {
        if (running_.size() >= max_running && !make_room(now_ms, changes)) {
            return;
        }
        start(foreground_, std::ranges::find_if(foreground_, may_start), now_ms, changes);
    }
    if (std::ranges::none_of(foreground_, may_start)) {
        blocked_since_ms_.reset();
    }
}

bool TaskQueue::make_room(double now_ms, Changes& changes) {
    blocked_since_ms_ = blocked_since_ms_.value_or(now_ms);
    if (now_ms - *blocked_since_ms_ < blocked_ms) {
        return false;
    }
    const auto latest_first = running_ | std::views::reverse; // which loses the least work
    auto stopped = std::ranges::find(latest_first, false, &Entry::is_in_foreground);
    if (stopped == latest_first.end()) {
        stopped = std::ranges::find_if(
            latest_first, [&](const Entry& entry) { return now_ms - entry.started_ms >= long_ms; });
    }
    if (stopped == latest_first.end()) {
        return false;
    }
    stop(*stopped, changes);
    return true;
}

void TaskQueue::start_background(double now_ms, Changes& changes) {
    const bool is_quiet = now_ms - last_busy_ms_ >= quiet_ms;
    const auto may_start = [&](const Entry& entry) {
        return is_students_turn(entry) && (is_quiet || entry.task.kind != Task::Kind::Comparison);
    };
    while (running_.size() < jobs_ && !is_comparing()) {
        const auto next = std::ranges::find_if(background_, may_start);
        if (next == background_.end() ||
            (next->task.kind == Task::Kind::Comparison && !running_.empty())) {
            return;
        }
        start(background_, next, now_ms, changes);
    }
}

void TaskQueue::start(std::deque<Entry>& queue, const std::deque<Entry>::iterator& entry,
                      double now_ms, Changes& changes) {
    running_.emplace_back(*entry).started_ms = now_ms;
    changes.to_start.push_back(entry->task);
    queue.erase(entry);
}

void TaskQueue::stop(Entry entry, Changes& changes) {
    std::erase_if(running_, [&](const Entry& other) { return other.task == entry.task; });
    entry.was_stopped = true;
    (entry.is_in_foreground ? foreground_ : background_).push_back(entry);
    changes.to_stop.push_back(entry.task);
}

bool TaskQueue::is_students_turn(const Entry& entry) const {
    return !entry.student || std::ranges::none_of(running_, [&](const Entry& other) {
        return other.student == entry.student && other.is_in_foreground == entry.is_in_foreground;
    });
}

bool TaskQueue::is_comparing() const {
    return !running_.empty() && running_[0].task.kind == Task::Kind::Comparison;
}

bool TaskQueue::has(Task task) const {
    const auto is_in = [&](const auto& entries) {
        return std::ranges::find(entries, task, &Entry::task) != entries.end();
    };
    return is_in(running_) || is_in(foreground_) || is_in(background_);
}

std::optional<size_t> TaskQueue::place_of(Task task) const {
    if (std::ranges::count(running_, task, &Entry::task) > 0) {
        return 0;
    }
    const auto own = std::ranges::find(foreground_, task, &Entry::task);
    if (own == foreground_.end()) {
        return std::nullopt;
    }
    // Each student ahead has one turn, and each earlier task of the same student one more.
    std::set<std::optional<int64_t>> others;
    size_t own_earlier = 0;
    for (const Entry& entry : std::ranges::subrange(foreground_.begin(), own)) {
        if (entry.student == own->student) {
            ++own_earlier;
        } else {
            others.insert(entry.student);
        }
    }
    return others.size() + own_earlier + 1;
}

std::vector<Task> TaskQueue::tasks_of(int64_t student) const {
    std::vector<Task> tasks;
    const auto add_from = [&](const auto& entries) {
        for (const Entry& entry : entries) {
            if (entry.student == student) {
                tasks.push_back(entry.task);
            }
        }
    };
    add_from(running_);
    add_from(foreground_);
    add_from(background_);
    return tasks;
}

size_t TaskQueue::count() const {
    return foreground_.size() + std::ranges::count(running_, true, &Entry::is_in_foreground);
}

size_t TaskQueue::count_of(int64_t student) const {
    const auto is_counted = [&](const Entry& entry) {
        return entry.is_in_foreground && entry.student == student;
    };
    return std::ranges::count_if(foreground_, is_counted) +
           std::ranges::count_if(running_, is_counted);
}

size_t TaskQueue::count_in_background(Task::Kind kind) const {
    const auto is_counted = [&](const Entry& entry) {
        return !entry.is_in_foreground && entry.task.kind == kind;
    };
    return std::ranges::count_if(background_, is_counted) +
           std::ranges::count_if(running_, is_counted);
}

} // namespace judge::server
