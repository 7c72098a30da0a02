#pragma once

#include "lang/language.h"
#include "model/problem.h"
#include "run/program_runner.h"

namespace judge {

/// The source of a program that comes with a problem, and its language. `role` is what messages
/// call it, such as "checker". Throws JudgeError if it is in no known language.
struct HelperSource {
    HelperSource(std::string its_role, const fs::path& path);

    Outline outline() const { return language->outline(language->text_of(source.bytes)); }

    std::string role;
    Source source;
    const Language* language;
};

/// A checker, validator, generator or reference. It is built and confined as a solution is, but
/// its speed is not being judged.
class HelperProgram {
public:
    /// Throws JudgeError if it does not compile.
    HelperProgram(const HelperSource& helper, Signature signature, const Problem& problem,
                  const BuildOptions& options);

    const Program& program() const { return *program_; }
    const Signature& signature() const { return signature_; }
    ProgramRunner& runner() { return runner_; }

    /// A result for each input, many to a process. It stops after the first failure.
    std::vector<RunResult> run_all(const std::vector<std::string>& inputs);

private:
    Signature signature_;
    std::shared_ptr<const Program> program_;
    ProgramRunner runner_;
};

} // namespace judge
