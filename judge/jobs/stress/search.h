#pragma once

#include "jobs/stress/answer_growth.h"
#include "jobs/stress/investigation.h"
#include "jobs/stress/schedule.h"

namespace judge {

/// A solution under test, and what has been found of it so far.
struct Subject {
    Participant* participant;
    StressSummary summary{};
    /// A SUSPECT one with a doubt of its own is kept while the search goes on for a surer one.
    std::optional<Finding> finding{};
    bool is_settled = false;
    int64_t largest_size = -1;
    int64_t largest_checked_size = -1;
    std::optional<AnswerGrowth> growth{};
};

/// Tries inputs on the solutions of one problem, until each has failed or the schedule ends.
class Search {
public:
    Search(std::vector<Subject>& subjects, const SearchTools& tools)
        : subjects_(subjects), tools_(tools) {}

    /// Cases that were not generated, and so are not counted.
    void try_given(const CaseList& cases, const RunSettings& settings);
    void run(Schedule& schedule, double budget_ms);

    /// The size past which inputs were left out, if some answers proved too large to build.
    std::optional<int64_t> size_limit() const { return size_limit_; }

private:
    bool is_over() const;
    void try_batch(const DescribedBatch& scheduled, Schedule* schedule);
    void look_for_carry_over(const Batch& batch, Subject& subject, std::vector<Trial>& trials);
    bool limit_size_if_answer_too_large(const std::string& input, Subject& subject,
                                        Schedule& schedule);
    void follow_leads(const DescribedBatch& scheduled, std::vector<Trial>& trials, Subject& subject,
                      Schedule* schedule);
    void count(const Batch& batch, const std::vector<Trial>& trials, Subject& subject);

    std::vector<Subject>& subjects_;
    SearchTools tools_;
    std::optional<int64_t> size_limit_;
};

} // namespace judge
