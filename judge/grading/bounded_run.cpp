#include "grading/bounded_run.h"

#include "base/clock.h"
#include "grading/store/record_completion.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace judge {
namespace {

/// How long a case that runs to its limit takes on half a processor, as a multiple of that limit.
constexpr double wall_time_per_limit = 2.5;

/// Judges one student's cases within a time for them all.
class BoundedRun {
public:
    BoundedRun(const Job& job, const ResultKeys& keys, const JudgeOptions& options, double total_ms,
               StudentRecord& record)
        : job_(job), keys_(keys), options_(options), total_ms_(total_ms), record_(record),
          case_count_(std::set(keys.case_keys().begin(), keys.case_keys().end()).size()) {}

    /// False if a case was stopped before its limit, or not run.
    bool judge_all() {
        judge_missing();
        // What the quick cases have left over gives the others a second chance.
        for (const std::string& key : std::exchange(stopped_early_, {})) {
            record_.cases.erase(key);
        }
        judge_missing();
        if (record_.failure) {
            return true;
        }
        bool is_whole = true;
        for (const std::string& key : keys_.case_keys()) {
            if (stopped_early_.contains(key) || !record_.cases.contains(key)) {
                record_.cases[key].assess(Failure{
                    Failure::Kind::OutOfTime, "The time for all the cases together ran short."});
                is_whole = false;
            }
        }
        return is_whole;
    }

private:
    double left_ms() const { return total_ms_ - clock_.ms(); }
    double missing() const { return static_cast<double>(case_count_ - record_.cases.size()); }

    /// Half of the time is held back, in a share for each case, so that endless loops cannot starve
    /// the cases after them. A case may use all that is not held back for others.
    void judge_missing() {
        const double share_ms = left_ms() / 2 / std::max(1.0, missing());
        const auto limit_ms = static_cast<double>(limits_for(job_, options_).time_ms);
        const auto part_of_limit = [&] {
            const double free_ms = left_ms() - share_ms * (missing() - 1);
            return std::clamp(free_ms / (wall_time_per_limit * limit_ms), 1e-6, 1.0);
        };
        bool goes_on = true;
        while (goes_on && missing() > 0 && left_ms() > 0 && !record_.failure) {
            const double part = part_of_limit();
            const double missing_before = missing();
            judge_with(part, [&] {
                const bool is_outdated = std::abs(part_of_limit() / part - 1) > 0.2;
                return left_ms() <= 0 || (is_outdated && missing() < missing_before);
            });
            goes_on = missing() < missing_before;
        }
    }

    void judge_with(double part_of_limit, const std::function<bool()>& must_stop) {
        std::set<std::string> known;
        for (const auto& [key, result] : record_.cases) {
            known.insert(key);
        }
        const int64_t whole_ms = options_.time_ms.value_or(job_.problem->limits.time_ms);
        JudgeOptions shortened = options_;
        shortened.time_ms = std::llround(std::ceil(part_of_limit * static_cast<double>(whole_ms)));
        shortened.names_hot_lines = part_of_limit >= 1; // else time is short already
        complete_record(job_, keys_, Load::Alone, shortened, record_, must_stop);
        for (const auto& [key, result] : record_.cases) {
            if (part_of_limit < 1 && result.verdict == Verdict::TLE && !known.contains(key)) {
                stopped_early_.insert(key);
            }
        }
    }

    const Job& job_;
    const ResultKeys& keys_;
    const JudgeOptions& options_;
    double total_ms_;
    StudentRecord& record_;
    size_t case_count_;
    Stopwatch clock_;
    std::set<std::string> stopped_early_;
};

} // namespace

bool complete_record_within(double total_ms, const Job& job, const ResultKeys& keys,
                            const JudgeOptions& options, StudentRecord& record) {
    return BoundedRun(job, keys, options, total_ms, record).judge_all();
}

} // namespace judge
