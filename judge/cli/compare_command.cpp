#include "cli/commands.h"
#include "cli/report_output.h"
#include "jobs/compare.h"

namespace judge {
namespace {

class CompareCommand : public Subcommand {
public:
    Help help() const override {
        return {"compare",
                "Judge variants, then rank the accepted ones by speed",
                {"judge compare mine.cpp solutions/n-queens/bitmask.cpp",
                 "judge compare solutions/path-sums --size 50..5000",
                 "judge compare solutions/n-queens --input n=6..10 --format html > speed.html"}};
    }

    void declare(OptionList& options) override {
        options.paths("PATH", paths_, "Solutions or folders", OptionList::Need::Required);
        problem_.declare(options);
        problem_.declare_inputs(options);
        budget_.declare(options, "Time for measuring");
        declare_margin(options, margin_percent_);
        declare_judging(options, judging_);
        output_.declare(options);
    }

    int run() override {
        judging_.long_answers = !problem_.cases.is_empty();
        WorkspaceOptions lookup = problem_.for_workspace(judging_.build);
        if (lookup.cases && !lookup.cases->seed) {
            lookup.cases->sizes.clear();
        }
        const auto jobs = Workspace(lookup).jobs_for(paths_, false);
        warn_of_weak_sandbox();
        const TimingPlan plan{
            budget_.ms(), TimingPlan::Goal::Ratios, {.margin_percent = margin_percent_}};
        return print_report(compare_variants(jobs, problem_.cases, plan, judging_), output_,
                            problem_, judging_);
    }

private:
    std::vector<fs::path> paths_;
    ProblemOptions problem_;
    JudgeOptions judging_ = default_judge_options();
    BudgetOption budget_;
    double margin_percent_ = default_margin_percent;
    ReportOptions output_;
};

} // namespace

std::unique_ptr<Subcommand> compare_command() {
    return std::make_unique<CompareCommand>();
}

} // namespace judge
