#pragma once

// Which problem file is meant. What finds none throws InputError.

#include "problems/matching.h"

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace judge {

/// Told of each file and folder that a result will depend on, from any thread.
using BeforeReading = std::function<void(const fs::path&)>;

/// Remembers the folders that it has looked in, so one serves for any number of solutions.
class ProblemFinder {
public:
    explicit ProblemFinder(BeforeReading before_reading = [](const fs::path&) {})
        : before_reading_(std::move(before_reading)) {}

    /// The problems that a solution in the folder `start` can find.
    const ProblemReach& reach_from(const fs::path& start);

    /// The file for what the user gave `-p`: a path, or a slug to look for from `start`.
    fs::path find_named(const std::string& name, const fs::path& start);

    /// The problem of a solution, going by its comments and names, and then by its methods. Throws
    /// NoProblem.
    ProblemMatch find_for(const Source& source, const Language& language);

private:
    const std::string& describe_broken(ProblemFolder& folder);

    BeforeReading before_reading_;
    std::map<fs::path, ProblemFolder> folders_;
    std::map<fs::path, ProblemReach> reaches_;
    std::map<const ProblemFolder*, std::string> broken_;
};

/// The nearest folder called `name` in `start` or above it, relative if it is near.
std::optional<fs::path> nearest_folder(const fs::path& start, const std::string& name);

/// Where the problems that came with the judge are.
fs::path installed_cases();

} // namespace judge
