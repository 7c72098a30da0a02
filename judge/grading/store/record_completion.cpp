#include "grading/store/record_completion.h"

#include "jobs/judging.h"

#include <algorithm>
#include <deque>
#include <set>

namespace judge {
namespace {

/// A case may run this far past its limit before it is stopped, which shows whether it was near.
constexpr double overrun = 1.5;

/// Ranks rest on the times of the cases, and one short run may be unlucky. So a solution that
/// passes runs its slowest case this many times more, unless that is long enough to be steady.
constexpr int retimings = 4;
constexpr double steady_ms = 100;

/// Takes nothing but the times, so the second run changes no verdict.
void keep_quicker_times(const CaseResult& again, CaseResult& stored) {
    if (again.verdict == Verdict::AC && again.counted_cpu_ms() < stored.counted_cpu_ms()) {
        stored.time_ms = again.time_ms;
        stored.cpu_ms = again.cpu_ms;
        stored.setup_ms = again.setup_ms;
        stored.setup_cpu_ms = again.setup_cpu_ms;
    }
}

/// Supplies the cases that a record lacks, and fills it in.
class MissingCases : public CaseSource {
public:
    MissingCases(const Job& job, const ResultKeys& keys, Load load, const Limits& limits,
                 StudentRecord& record, const std::function<bool()>& must_stop)
        : load_(load), limit_ms_(static_cast<double>(limits.time_ms)), record_(record),
          must_stop_(must_stop) {
        for (size_t i = 0; i < job.cases.size(); ++i) {
            pending_.push_back({job.cases[i].get(), &keys.case_keys()[i]});
        }
        // Hidden cases come last, so that nothing of them can be carried into a case that is shown.
        std::ranges::stable_partition(pending_,
                                      [](const Pending& one) { return !one.test->hidden; });
    }

    const Case* next() override {
        while (!pending_.empty() && record_.cases.contains(*pending_.front().key)) {
            pending_.pop_front();
        }
        if (must_stop_()) {
            return nullptr;
        }
        if (!pending_.empty()) {
            return pending_.front().test;
        }
        timed_again_ = to_time_again();
        return timed_again_ != nullptr ? timed_again_->test : nullptr;
    }

    void take(CaseResult result, Execution /*execution*/) override {
        if (timed_again_ != nullptr) {
            ++retimed_;
            keep_quicker_times(result, record_.cases.at(*timed_again_->key));
            return;
        }
        const std::string& key = *pending_.front().key;
        judged_.push_back(pending_.front());
        pending_.pop_front();
        if (should_defer(result)) {
            must_run_alone_ = true;
            far_time_out_is_deferred_ |= !is_near_limit(result);
            return;
        }
        if (load_ != Load::Shared && result.verdict != Verdict::TLE) {
            forget_later_time_outs(); // the machine was the cause, so they are in doubt as well
        }
        if (result.failure) {
            result.failure->advice_on_problem.clear();
        }
        record_.cases[key] = std::move(result);
    }

    bool must_run_alone() const { return must_run_alone_; }

private:
    struct Pending {
        const Case* test;
        const std::string* key;
    };

    bool is_near_limit(const CaseResult& result) const {
        return result.counted_cpu_ms() > limit_ms_ &&
               result.counted_cpu_ms() <= overrun * limit_ms_;
    }

    /// Whether a time-out must happen again, alone, before it counts. Of the cases far past the
    /// limit only the first runs again. Otherwise an endless loop would hold up the whole class,
    /// case after case.
    bool should_defer(const CaseResult& result) const {
        if (result.verdict != Verdict::TLE || load_ == Load::Alone) {
            return false;
        }
        // In a shard, one that only waited may have waited for a swapping machine.
        const bool may_be_machines = load_ == Load::Shared || result.counted_cpu_ms() <= limit_ms_;
        return is_near_limit(result) || (may_be_machines && !far_time_out_is_deferred_);
    }

    /// Null if there is none.
    const Pending* to_time_again() const {
        const auto has_passed = [](const auto& entry) {
            return entry.second.verdict == Verdict::AC;
        };
        if (retimed_ == retimings || judged_.empty() || must_run_alone_ ||
            !std::ranges::all_of(record_.cases, has_passed)) {
            return nullptr;
        }
        const auto time_of = [&](const Pending& one) {
            return record_.cases.at(*one.key).counted_cpu_ms();
        };
        const Pending& slowest = *std::ranges::max_element(judged_, {}, time_of);
        return time_of(slowest) < steady_ms ? &slowest : nullptr;
    }

    void forget_later_time_outs() {
        for (const Pending& later : pending_) {
            const auto stored = record_.cases.find(*later.key);
            if (stored != record_.cases.end() && stored->second.verdict == Verdict::TLE) {
                record_.cases.erase(stored);
            }
        }
    }

    Load load_;
    double limit_ms_;
    StudentRecord& record_;
    const std::function<bool()>& must_stop_;
    std::deque<Pending> pending_;
    std::vector<Pending> judged_;
    const Pending* timed_again_ = nullptr; ///< once none is pending
    int retimed_ = 0;
    bool must_run_alone_ = false;
    bool far_time_out_is_deferred_ = false;
};

void drop_stale_cases(const ResultKeys& keys, StudentRecord& record) {
    const std::set<std::string> wanted(keys.case_keys().begin(), keys.case_keys().end());
    std::erase_if(record.cases, [&](const auto& entry) {
        return !wanted.contains(entry.first) || entry.second.verdict == Verdict::Skip;
    });
    record.forget_judge_errors();
}

std::vector<std::string> helper_files_of(const Program& program) {
    std::vector<std::string> names;
    for (const StagedFile& file : program.staging().files) {
        if (file.path != program.staging().files[0].path &&
            std::ranges::count(names, file.path.string()) == 0) {
            names.push_back(file.path);
        }
    }
    return names;
}

} // namespace

RecordUpdate complete_record(const Job& job, const ResultKeys& keys, Load load,
                             const JudgeOptions& options, StudentRecord& record,
                             const std::function<bool()>& must_stop) {
    drop_stale_cases(keys, record);
    MissingCases cases(job, keys, load, limits_for(job, options), record, must_stop);
    if (record.failure || cases.next() == nullptr) {
        return {.ran = false};
    }
    JudgeOptions for_one_student = options;
    for_one_student.overrun = load == Load::Alone ? 1 : overrun;
    for_one_student.jobs = 1;
    for_one_student.names_hot_lines &= load != Load::Shared; // a time-out is run again there
    LoopOutcome outcome = judge_cases(job, cases, for_one_student);
    if (!outcome.failure) {
        record.notes = std::move(outcome.notes);
        record.helper_files = helper_files_of(*outcome.program);
    } else if (load != Load::Alone && outcome.failure->kind == Failure::Kind::CompileTimeout) {
        return {.ran = true, .must_run_alone = true};
    }
    record.failure = std::move(outcome.failure);
    if (record.failure && record.failure->verdict() == Verdict::CE) {
        record.cases.clear(); // from a time when it did build
    }
    return {.ran = true, .must_run_alone = cases.must_run_alone()};
}

} // namespace judge
