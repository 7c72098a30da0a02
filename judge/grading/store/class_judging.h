#pragma once

// The second stage of grading: judging into the store. It writes nothing for people.

#include "grading/collect/collection.h"
#include "grading/store/result_store.h"

namespace judge {

/// A share of the class: every `count`th student, from the `number`th on.
struct Shard {
    size_t number; ///< from 1
    size_t count;

    bool has(size_t student) const { return student % count == number - 1; }
};

/// What `judge_class` tells as it goes, from any thread.
struct JudgingListener {
    /// How many submissions are done, of how many.
    std::function<void(size_t done, size_t total)> count_done;
    /// A student's record on a problem, whether it was stored or has just been made. It comes again
    /// if it changes.
    std::function<void(size_t student, size_t problem, const StudentRecord&)> take_record =
        [](size_t, size_t, const StudentRecord&) {};
};

/// Completes the records in the store: all of them, or a shard's. Returns how many had to be
/// judged.
size_t judge_class(const Collection& collection, const std::optional<Shard>& shard,
                   ResultStore& store, const JudgeOptions& options,
                   const JudgingListener& listener);

} // namespace judge
