#pragma once

#include "sandbox/capture.h"

#include <string>

namespace judge {

constexpr int compile_seconds = 30;
constexpr uint64_t compile_memory_bytes = 2048 * mib;

/// Runs a compiler in the sandbox, within the stated limits, able to write only in `folder`.
/// Throws CompileError when it passes a limit, and JudgeError when the machine is at fault.
Captured run_compiler(Command command, const fs::path& folder);

/// Throws JudgeError unless a step that involves no solution succeeded.
void require_success(const Captured& step, const std::string& what);

/// A trusted program, its loader and its libraries, which need not be below /usr. It is asked
/// unconfined.
std::vector<fs::path> files_needed_to_start(const fs::path& program);

/// What to type to install something, given its package names.
std::string install_command(const std::string& debian, const std::string& fedora,
                            const std::string& arch);

} // namespace judge
