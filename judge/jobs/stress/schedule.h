#pragma once

#include "base/clock.h"
#include "inputs/input_source.h"
#include "jobs/stress/lead.h"

#include <deque>
#include <unordered_set>

namespace judge {

/// Decides which inputs to try next. The smallest come first. Then several streams, from tiny to
/// largest, share the time, so that a solution which is slow on some still meets all kinds. The
/// seed fixes each stream's inputs; the machine's speed only decides how far each gets.
class Schedule {
public:
    /// With `sizes`, there are only inputs of those, from exactly that seed on.
    Schedule(InputSource& inputs, uint64_t seed, double budget_ms, std::vector<int64_t> sizes);

    bool has_time() const { return clock_.ms() < budget_ms_; }
    double elapsed_ms() const { return clock_.ms(); }

    /// Nothing when the time is up, or every input has been given. It may have no inputs, since
    /// none is given twice.
    std::optional<DescribedBatch> next();

    /// Told after each batch how often a trusted solution ran out of time on it.
    void finish_batch(size_t trusted_time_outs);

    /// From now on no input is larger.
    void limit_size(int64_t size);

    /// How many inputs there are in all, if it has given every one.
    std::optional<size_t> count_of_all() const;

private:
    struct Stream {
        enum class Kind { Smallest, Random, NearExamples, Medium, Large };

        Kind kind;
        Scale scale;
        double weight;
        uint64_t next_seed = 0;
        size_t batch_size = 8;
        double spent_ms = 0;
        size_t trusted_time_outs = 0;

        bool is_small() const { return kind != Kind::Medium && kind != Kind::Large; }
    };

    bool is_open(const Stream& stream) const;
    Stream* choose_stream();
    std::optional<DescribedBatch> overdue_batch();
    DescribedBatch sized_batch(int64_t size, uint64_t seed);
    DescribedBatch medium_batch(Stream& stream);
    DescribedBatch large_batch(Stream& stream);
    DescribedBatch small_batch(Stream& stream);
    std::vector<std::string> small_inputs(Stream& stream);

    InputSource& inputs_;
    double budget_ms_;
    std::vector<int64_t> sizes_;
    int64_t largest_size_;
    Stopwatch clock_;
    std::vector<Stream> streams_;
    std::deque<std::string> smallest_;
    std::optional<size_t> count_of_all_;
    double small_spent_ms_ = 0;
    size_t large_inputs_ = 0;
    /// Tried in turn. Those at which a trusted solution runs out of time are dropped.
    std::vector<int64_t> medium_sizes_{500, 1000, 3000, 10'000, 30'000, 100'000};
    size_t next_medium_ = 0;
    std::unordered_set<uint64_t> given_;
    Stream* current_ = nullptr;
    double batch_began_ms_ = 0;
};

} // namespace judge
