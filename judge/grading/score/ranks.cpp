#include "grading/score/ranks.h"

#include "base/hash.h"
#include "jobs/compare.h"
#include "measure/rough_ranks.h"

#include <algorithm>
#include <map>

namespace judge {
namespace {

/// One for each second of the budget. More would leave too few rounds for any to be ranked.
size_t leaders_to_compare(double budget_ms) {
    return std::max<size_t>(10, static_cast<size_t>(budget_ms / 1000));
}

class ProblemRanker {
public:
    ProblemRanker(const Collection& collection, size_t problem,
                  std::vector<StudentResult>& students, const ResultStore& store,
                  const JudgeOptions& options)
        : collection_(collection), problem_(problem), students_(students), store_(store),
          options_(options) {
        for (size_t student = 0; student < students.size(); ++student) {
            const ProblemGrade& grade = grade_of(student);
            if (grade.can_be_ranked()) {
                by_language_[grade.result.language].push_back(student);
                double& pace_ms =
                    paces_.try_emplace(grade.machine.name, grade.machine.pace_ms).first->second;
                pace_ms = std::min(pace_ms, grade.machine.pace_ms);
            }
        }
    }

    std::vector<Leaderboard> rank(double budget_ms) {
        std::vector<Leaderboard> boards;
        for (auto& [language, accepted] : by_language_) {
            std::ranges::stable_sort(accepted, {},
                                     [&](size_t student) { return time_of(student); });
            const std::optional<Ranking> comparison =
                compare_leaders(language, accepted, budget_ms);
            std::vector<TimedOnce> timed;
            for (const size_t student : accepted) {
                timed.push_back({students_[student].student, time_of(student)});
            }
            Leaderboard board{grade_of(accepted[0]).language_name, {}, comparison};
            for (const auto& [position, rank] :
                 rough_ranks(timed, comparison.value_or(Ranking{}))) {
                board.students.push_back(accepted[position]);
                grade_of(accepted[position]).rank = rank;
            }
            boards.push_back(std::move(board));
        }
        return boards;
    }

private:
    ProblemGrade& grade_of(size_t student) const { return students_[student].problems[problem_]; }

    /// On all cases, as if every solution had been judged on one machine.
    double time_of(size_t student) const {
        const ProblemGrade& grade = grade_of(student);
        return grade.cpu_ms * paces_.begin()->second / paces_.at(grade.machine.name);
    }

    std::optional<Ranking> compare_leaders(const std::string& language,
                                           const std::vector<size_t>& accepted, double budget_ms) {
        const ResultKeys& keys = store_.keys(problem_);
        Hasher key;
        key.add("budget", std::to_string(budget_ms));
        std::vector<Job> jobs;
        for (size_t place = 0; place < std::min(accepted.size(), leaders_to_compare(budget_ms));
             ++place) {
            if (std::optional<Job> job = collection_.job(accepted[place], problem_)) {
                const Submission& submission = collection_.submission(accepted[place], problem_);
                job->label = students_[accepted[place]].student;
                job->optional =
                    true; // other machines may have judged a language that this one lacks
                key.add(job->label, keys.build_key(*job->language, submission.digest));
                key.add("toolchain", keys.toolchain(*job->language).identity);
                jobs.push_back(std::move(*job));
            }
        }
        const CaseList& cases = collection_.assignment().problems[problem_].cases;
        for (size_t i = 0; i < cases.size(); ++i) {
            key.add(cases[i]->name, keys.case_keys()[i]);
        }
        const fs::path file = store_.file_for("leaderboard-" + language, problem_);
        if (std::optional<Ranking> stored = load_ranking(file, key.hex())) {
            return stored;
        }
        const double share_ms = budget_ms / static_cast<double>(by_language_.size());
        const Report report = compare_variants(jobs, std::nullopt, {share_ms}, options_);
        if (report.rankings.empty()) {
            return std::nullopt;
        }
        save_ranking(file, key.hex(), report.rankings[0]);
        return report.rankings[0];
    }

    const Collection& collection_;
    size_t problem_;
    std::vector<StudentResult>& students_;
    const ResultStore& store_;
    const JudgeOptions& options_;
    std::map<std::string, std::vector<size_t>> by_language_;
    std::map<std::string, double> paces_; ///< by machine
};

} // namespace

std::vector<Leaderboard> rank_class(const Collection& collection, size_t problem,
                                    std::vector<StudentResult>& students, const ResultStore& store,
                                    double budget_ms, const JudgeOptions& options) {
    return ProblemRanker(collection, problem, students, store, options).rank(budget_ms);
}

} // namespace judge
