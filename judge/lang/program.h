#pragma once

#include "lang/instruments.h"
#include "lang/staging.h"
#include "lang/standalone.h"
#include "model/driver/driven_call.h"
#include "model/execution.h"
#include "model/problem.h"
#include "sandbox/process.h"

#include <string>
#include <vector>

namespace judge {

/// How a worker keeps one case from the next.
enum class Isolation {
    /// A trusted server forks a confined child for each case, and reports what the child used.
    ProcessPerCase,
    /// Cases run in the worker itself, which dies with a solution that crashes it.
    SharedProcess,
};

/// How to start a worker: a process that runs one program, and speaks run/protocol.h.
struct Launch {
    Command command;
    Isolation isolation;
    /// CPU time that the runtime may need for itself in a case.
    double overhead_ms = 0;
    /// CPU time that it may need to decode or encode a MiB.
    double ms_per_mib = 20;
    /// Resident memory that the runtime may need on top of what it reports.
    int64_t overhead_mb = 0;
    /// The most threads that it has without the solution starting any.
    int64_t overhead_threads = 1;
    /// The program itself, if it goes with each request and only the case's own process reads it.
    /// Such a worker holds nothing of any solution, and so can go on to serve another.
    std::string program{};
};

/// A solution that is built.
class Program {
public:
    /// `entry` is its folder in the cache, whose file `notes` adds to `first_notes`.
    Program(Staging staging, fs::path entry, std::vector<std::string> first_notes);
    virtual ~Program() = default;

    /// `layout` picks one of several placements of the same code; 0 is always there.
    virtual Launch launch(const Limits& limits, unsigned layout) const = 0;

    /// Does ahead of time what the first `launch` of that layout would have to.
    virtual void prepare_layout(unsigned /*layout*/) const {}

    /// What the runtime and its tools said of a crash, with the user's file names. Nothing if only
    /// the wait status tells.
    virtual std::optional<Failure> explain_crash(const Execution& execution) const;

    /// The user's line for each `time` record's place, where it has one. Unless a language has its
    /// own kind of place, that is a staged file's position and a line.
    virtual std::vector<std::optional<StagedLine>>
    lines_at(const std::vector<SamplePlace>& places) const;

    /// The line on which a timed run was stopped, if it had long been unable to send records.
    virtual std::optional<StagedLine> line_stuck_at(const Execution&) const { return std::nullopt; }

    virtual StandaloneProgram standalone(const StandaloneCase& test) const = 0;

    /// Builds the standalone program, and returns the command that stops it at the method's first
    /// line. Throws MissingTool.
    virtual DebuggerLaunch debugger(const StandaloneCase& test) const = 0;

    const Staging& staging() const { return staging_; }
    const fs::path& entry() const { return entry_; }

    /// What was adapted to build it.
    std::vector<std::string> notes;
    /// Set if the problem has a driver, which translates every input and every answer.
    std::optional<DrivenCall> driven;
    /// What each counter stands for, in a build with `Instrument::Counts`.
    std::vector<Counter> counters;

private:
    Staging staging_;
    fs::path entry_;
};

/// The stack for a solution. Half the memory limit at most, so endless recursion is not MLE.
uint64_t stack_bytes_for(const Limits& limits);

/// Far above the memory limit, which is on resident pages. This one bounds page tables.
uint64_t address_space_for(const Limits& limits);

} // namespace judge
