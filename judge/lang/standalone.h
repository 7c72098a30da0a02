#pragma once

// One case and a solution as an ordinary program, for a debugger. It needs nothing of the judge's.

#include "lang/staging.h"
#include "model/driver/driven_call.h"
#include "model/problem.h"
#include "sandbox/process.h"

#include <map>
#include <string>
#include <vector>

namespace judge {

/// A case, as a solution is called with it.
class StandaloneCase {
public:
    /// `of_cases` is the problem's signature. Both must outlive it.
    StandaloneCase(const Signature& of_cases, const Case& test);

    /// As `solution_signature` gives it.
    const Signature signature;

    /// The calls to make, if the problem has no driver.
    std::vector<Call> calls() const { return decode_calls(signature, test_.input); }

    /// With a driver: a function that gives each value of a runtime's input in turn, as JSON.
    std::function<std::string(const Type&)> driver_input() const;

    /// The comment that heads the program, with `mark` before each line.
    std::string heading(std::string_view mark, const Staging& staging,
                        const std::string& command) const;

private:
    const Signature& of_cases_;
    const Case& test_;
};

struct StandaloneProgram {
    /// The text of each file, by its name.
    std::map<std::string, std::string> files;
    /// What to type in its folder to build and run it.
    std::string command;
};

struct DebuggerLaunch {
    /// It runs outside the sandbox.
    Command command;
    /// The few commands that a newcomer needs.
    std::string first_steps;
};

/// A name for each staged file: its own where that is plain and free, and else its staged one.
std::vector<std::string> standalone_names(const Staging& staging, std::vector<std::string> taken);

/// As JSON, with commas between them.
std::string arguments_text(const Call& call);

/// A line for each call after the constructor: `push(1)`.
std::vector<std::string> call_lines(const std::vector<Call>& calls);

/// Returns the cache entry that holds the program, after `build` has run in it.
fs::path cached_standalone(const StandaloneProgram& program, const std::string& built_with,
                           const std::function<void(const fs::path&)>& build);

} // namespace judge
