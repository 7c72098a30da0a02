#pragma once

#include "model/growth.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace judge {

struct ProfiledLine {
    size_t file = 0;   ///< its place in `Profile::files`
    size_t number = 0; ///< from 1
    /// How often its busiest statement began, or its loop was tested. Nothing if neither is on it.
    std::optional<int64_t> count{};
    double time_share = 0;
    int64_t allocations = 0;
    int64_t allocated_bytes = 0;
};

struct ProfiledFunction {
    std::string name;
    size_t file = 0;
    size_t first_line = 0;
    size_t last_line = 0;
    int64_t calls = 0;
    /// These two are of its own lines, without the user's functions that it calls or holds.
    int64_t steps = 0;
    double time_share = 0;
    /// The compiler put its code into its callers, so that no call is made.
    bool is_inlined = false;
};

struct ProfiledFile {
    std::string path;
    std::vector<std::string> lines;
};

/// Where one solution's work went on one case.
struct Profile {
    enum class Ending { Answered, Crashed, Stopped };

    std::string solution;
    std::string language; ///< for people
    std::string case_name;

    Ending ending = Ending::Answered;
    /// Of a call and its set-up, without instruments. Nothing unless it answered within the limits.
    std::optional<double> time_ms{};

    /// Which figures could be had. The others are 0.
    bool has_counts = false;
    bool has_times = false;
    bool has_allocations = false;

    std::vector<ProfiledFile> files{};
    /// Those with a figure, by file and number.
    std::vector<ProfiledLine> lines{};
    std::vector<ProfiledFunction> functions{};
    /// Nothing if only one size ran.
    std::optional<Growth> growth{};

    /// The sum of the lines' counts.
    int64_t steps() const;
    int64_t allocations() const;
    int64_t allocated_bytes() const;

    /// The line's share of the time where that is known, and else of the steps.
    std::vector<double> heat_of_lines() const;
    /// Positions in `lines`, the hottest first. Lines without heat are left out.
    std::vector<size_t> hottest_lines() const;

    const std::string& code_of(const ProfiledLine& line) const {
        return files[line.file].lines[line.number - 1];
    }
    /// The position of the innermost function that holds the line.
    std::optional<size_t> function_at(size_t file, size_t line) const;
};

} // namespace judge
