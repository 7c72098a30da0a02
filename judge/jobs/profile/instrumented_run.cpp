#include "jobs/profile/instrumented_run.h"

#include "base/text.h"

#include <algorithm>
#include <map>

namespace judge {
namespace {

/// About 50 samples.
constexpr double least_sampled_us = 10'000;

/// By the position of the file, and the line.
using LineKey = std::pair<size_t, size_t>;

std::unique_ptr<Program> build_with(const Job& job, BuildOptions options, Instrument instrument) {
    options.sanitize = false;
    options.instrument = instrument;
    return job.language->build(job.source, job.problem->signature, options);
}

Worker worker_for(const Program& program, const Job& job, JudgeOptions options) {
    options.build.sanitize = false;
    // Instruments take time, and some memory. A runtime's allowance for itself must not grow too.
    const Limits judged = limits_for(job, options);
    const int64_t memory_mb = judged.memory_mb + judged.memory_mb / 2;
    return {program.launch({1, memory_mb}, 0), {100 * judged.time_ms + 10'000, memory_mb}};
}

std::map<LineKey, ProfiledLine> counted_lines(const Program& program,
                                              const ProfileRecords& records) {
    std::map<LineKey, ProfiledLine> lines;
    for (size_t i = 0; i < program.counters.size(); ++i) {
        const Counter& counter = program.counters[i];
        const CounterTotals& totals = records.totals[i];
        if (counter.function.empty()) {
            ProfiledLine& line = lines[{counter.file, counter.line}];
            line.count = std::max(line.count.value_or(0), totals.runs);
            line.allocations += records.has_allocations ? totals.allocations : 0;
            line.allocated_bytes += records.has_allocations ? totals.allocated_bytes : 0;
        }
    }
    return lines;
}

bool has_line(const Profile& profile, size_t file, size_t line) {
    return file < profile.files.size() && line >= 1 && line <= profile.files[file].lines.size();
}

void store_lines(Profile& profile, const std::map<LineKey, ProfiledLine>& lines) {
    profile.lines.clear();
    for (auto [key, line] : lines) {
        std::tie(line.file, line.number) = key;
        if (has_line(profile, line.file, line.number)) {
            profile.lines.push_back(line);
        }
    }
}

struct LineTime {
    double us = 0;
    double inlined_us = 0;
};

std::map<LineKey, LineTime> sampled_lines(const Profile& profile, const Program& program,
                                          const ProfileRecords& records, const Execution& last) {
    std::vector<SamplePlace> places;
    places.reserve(records.microseconds.size());
    for (const auto& [place, us] : records.microseconds) {
        places.push_back(place);
    }
    std::map<LineKey, LineTime> times;
    const auto charge = [&](const std::optional<StagedLine>& line, double us) {
        if (line && us > 0 && has_line(profile, line->file, line->line)) {
            LineTime& time = times[{line->file, line->line}];
            time.us += us;
            time.inlined_us += line->is_inlined ? us : 0;
        }
    };
    const auto lines = program.lines_at(places);
    double reported_us = 0;
    for (size_t i = 0; i < places.size(); ++i) {
        const auto us = static_cast<double>(records.microseconds.at(places[i]));
        charge(lines[i], us);
        reported_us += us;
    }
    if (last.end != Execution::End::Answered) {
        charge(program.line_stuck_at(last), 1000 * last.cpu_ms - reported_us);
    }
    return times;
}

} // namespace

InstrumentedRunner::InstrumentedRunner(const Job& job, const JudgeOptions& options,
                                       Instrument instrument)
    : program_(build_with(job, options.build, instrument)),
      worker_(worker_for(*program_, job, options)) {}

Execution InstrumentedRunner::run(std::string_view input, CallPlan plan) {
    plan.is_for_profile = true;
    const std::optional<DrivenCall>& driven = program_->driven;
    return driven ? worker_.run({driven->given(input).runtime_input()}, plan)
                  : worker_.run({input}, plan);
}

Execution InstrumentedRunner::run(std::string_view input, const CallPlan& plan,
                                  ProfileRecords& records) {
    Execution execution = run(input, plan);
    records.totals.resize(program_->counters.size());
    records.read(execution.profile_records);
    return execution;
}

Profile blank_profile(const Job& job, const Program& program) {
    Profile profile{.solution = job.source.path.string(),
                    .language = job.language->traits.name,
                    .case_name = {}};
    // Staged text has been adapted, so the files are read again as the user has them.
    for (const StagedFile& file : program.staging().files) {
        const std::string text = job.language->text_of(
            profile.files.empty() ? job.source.bytes
                                  : job.source.read_nearby(file.path).value_or(""));
        const std::vector<std::string_view> lines = split(text, '\n');
        profile.files.push_back({file.path.string(), {lines.begin(), lines.end()}});
    }
    return profile;
}

void add_counts(Profile& profile, const Program& program, const ProfileRecords& records) {
    if (!records.has_counts) {
        return;
    }
    profile.has_counts = true;
    profile.has_allocations = records.has_allocations;
    store_lines(profile, counted_lines(program, records));
    for (size_t i = 0; i < program.counters.size(); ++i) {
        const Counter& counter = program.counters[i];
        if (!counter.function.empty() && has_line(profile, counter.file, counter.line)) {
            profile.functions.push_back({counter.function, counter.file, counter.line,
                                         counter.last_line, records.totals[i].runs});
        }
    }
    for (const ProfiledLine& line : profile.lines) {
        if (const auto function = profile.function_at(line.file, line.number)) {
            profile.functions[*function].steps += line.count.value_or(0);
        }
    }
}

void add_times(Profile& profile, const Program& program, const ProfileRecords& records,
               const Execution& last, bool counts_setup) {
    std::map<LineKey, LineTime> times = sampled_lines(profile, program, records, last);
    if (!counts_setup && profile.has_counts) {
        std::erase_if(times, [&](const auto& entry) {
            return !profile.function_at(entry.first.first, entry.first.second);
        });
    }
    double total_us = 0;
    for (const auto& [key, time] : times) {
        total_us += time.us;
    }
    if (total_us < least_sampled_us) {
        return;
    }
    profile.has_times = true;
    std::map<LineKey, ProfiledLine> lines;
    for (const ProfiledLine& line : profile.lines) {
        lines[{line.file, line.number}] = line;
    }
    std::vector<double> inlined_shares(profile.functions.size());
    for (const auto& [key, time] : times) {
        lines[key].time_share = time.us / total_us;
        if (const auto function = profile.function_at(key.first, key.second)) {
            profile.functions[*function].time_share += time.us / total_us;
            inlined_shares[*function] += time.inlined_us / total_us;
        }
    }
    for (size_t i = 0; i < profile.functions.size(); ++i) {
        profile.functions[i].is_inlined =
            inlined_shares[i] > 0.99 * profile.functions[i].time_share;
    }
    store_lines(profile, lines);
}

int64_t steps_in(const Program& program, const ProfileRecords& records) {
    int64_t steps = 0;
    for (const auto& [key, line] : counted_lines(program, records)) {
        steps += line.count.value_or(0);
    }
    return steps;
}

} // namespace judge
