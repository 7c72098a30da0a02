#include "report/json_report.h"

#include "report/result_json.h"

namespace judge {
namespace {

const char* outcome_name(Outcome outcome) {
    switch (outcome) {
    case Outcome::Faster: return "faster";
    case Outcome::Slower: return "slower";
    case Outcome::Equivalent: return "equivalent";
    case Outcome::Inconclusive: break;
    }
    return "inconclusive";
}

JsonOutput comparison_object(const Comparison& comparison) {
    const Estimate& estimate = comparison.estimate;
    return {{"case", comparison.case_name},
            {"a", comparison.a},
            {"b", comparison.b},
            {"ratio", estimate.ratio},
            {"low", or_null(estimate.has_interval(), estimate.low)},
            {"high", or_null(estimate.has_interval(), estimate.high)},
            {"outcome", outcome_name(estimate.outcome)},
            {"rounds", estimate.rounds},
            {"margin_percent", estimate.margin_percent}};
}

JsonOutput ranking_object(const Ranking& ranking) {
    JsonOutput object = {
        {"case", ranking.case_name}, {"notes", ranking.notes}, {"variants", JsonOutput::array()}};
    for (const RankedVariant& variant : ranking.variants) {
        const Estimate& estimate = variant.against_first;
        const bool has_interval = estimate.has_interval() && &variant != ranking.variants.data();
        object["variants"].push_back(
            {{"solution", variant.solution},
             {"rank", or_null(variant.rank > 0, variant.rank)},
             {"time_ms", to_nanosecond(variant.time_ms)},
             {"setup_ms", to_nanosecond(variant.setup_ms)},
             {"ratio", estimate.ratio},
             {"low", or_null(has_interval, estimate.low)},
             {"high", or_null(has_interval, estimate.high)},
             {"memory_kb", variant.memory_kb},
             {"allocations", or_null(variant.allocations >= 0, variant.allocations)},
             {"allocated_bytes", or_null(variant.allocated_bytes >= 0, variant.allocated_bytes)},
             {"warmed_up", variant.warmed_up}});
    }
    return object;
}

const char* ending_name(Profile::Ending ending) {
    switch (ending) {
    case Profile::Ending::Crashed: return "crashed";
    case Profile::Ending::Stopped: return "stopped";
    case Profile::Ending::Answered: break;
    }
    return "answered";
}

void add_growth(const Growth& growth, JsonOutput& object) {
    object["growth"] = growth.fitted ? growth_code(*growth.fitted) : "unknown";
    for (const SizeCost& cost : growth.costs) {
        object["sizes"].push_back({{"size", cost.size},
                                   {"steps", cost.steps},
                                   {"library_steps", cost.library_steps},
                                   {"time_ms", to_nanosecond(cost.time_ms)}});
    }
    if (const auto& largest = growth.at_largest) {
        object["at_largest"] = {{"size", largest->size},
                                {"time_ms", to_nanosecond(largest->time_ms)},
                                {"measured", largest->is_measured},
                                {"limit_ms", largest->limit_ms}};
    }
}

/// A figure that could not be had is left out.
JsonOutput profile_object(const Profile& profile) {
    JsonOutput object = {{"solution", profile.solution},
                         {"case", profile.case_name},
                         {"ending", ending_name(profile.ending)}};
    if (profile.time_ms) {
        object["time_ms"] = to_nanosecond(*profile.time_ms);
    }
    if (profile.has_counts) {
        object["steps"] = profile.steps();
    }
    if (profile.growth) {
        add_growth(*profile.growth, object);
    }
    const auto add_shared = [&](JsonOutput& entry, size_t file, double time_share) {
        if (profile.has_times) {
            entry["time_share"] = to_thousandth(time_share);
        }
        if (file > 0) {
            entry["file"] = profile.files[file].path;
        }
    };
    object["functions"] = JsonOutput::array();
    object["lines"] = JsonOutput::array();
    for (const ProfiledFunction& function : profile.functions) {
        JsonOutput entry = {
            {"name", function.name}, {"line", function.first_line}, {"calls", function.calls}};
        add_shared(entry, function.file, function.time_share);
        object["functions"].push_back(entry);
    }
    for (const ProfiledLine& line : profile.lines) {
        JsonOutput entry = {{"line", line.number}};
        if (profile.has_counts) {
            entry["count"] = line.count.value_or(0);
        }
        add_shared(entry, line.file, line.time_share);
        if (profile.has_allocations) {
            entry["allocations"] = line.allocations;
            entry["allocated_bytes"] = line.allocated_bytes;
        }
        object["lines"].push_back(entry);
    }
    return object;
}

} // namespace

std::string json_report(const Report& report) {
    JsonOutput object = {
        {"format", 1}, {"results", JsonOutput::array()}, {"comparisons", JsonOutput::array()}};
    for (const SolutionResult& result : report.results) {
        object["results"].push_back(result_object(result));
    }
    for (const Comparison& comparison : report.comparisons) {
        object["comparisons"].push_back(comparison_object(comparison));
    }
    for (const Ranking& ranking : report.rankings) {
        object["rankings"].push_back(ranking_object(ranking));
    }
    if (report.kind == Report::Kind::Profile) {
        object["profiles"] = JsonOutput::array();
        for (const Profile& profile : report.profiles) {
            object["profiles"].push_back(profile_object(profile));
        }
    }
    return dump_json(object) + "\n";
}

} // namespace judge
