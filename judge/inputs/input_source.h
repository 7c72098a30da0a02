#pragma once

#include "check/helper_program.h"
#include "generate/input_generator.h"
#include "inputs/validator.h"

namespace judge {

/// Where a problem's generated inputs come from: its constraints or its own generator, and then
/// through its validator. Keep it on one thread. Throws JudgeError if one of those programs fails.
class InputSource {
public:
    /// `problem` must outlive it. Throws InputError if the constraints allow no input. A problem
    /// may be handed on without its validator or generator, so a missing one is only a doubt.
    InputSource(const Problem& problem, const BuildOptions& options);

    /// The rules that its inputs may break. None with a validator or a generator.
    std::vector<Doubt> doubts_of_input() const;
    /// What holds against checking one solution's answer by another's.
    std::vector<Doubt> doubts_of_comparison() const;
    /// The doubts of both kinds above.
    std::vector<Doubt> doubts() const;
    /// The doubts that apply when nothing shows that an input's true answer keeps to the
    /// constraints.
    std::vector<Doubt> doubts_of_answer() const;

    /// For measuring inputs, and for shrinking them.
    InputGenerator& from_constraints() { return generator_; }
    int64_t largest_size() const;

    /// Only a validator can tell whether a changed input is one that a generator could have made.
    bool can_change_inputs() const { return !own_generator_ || validator_; }

    /// Up to `count` inputs, for the seeds from `first_seed` on.
    std::vector<std::string> random(Scale scale, uint64_t first_seed, size_t count);
    std::vector<std::string> near_examples(uint64_t first_seed, size_t count);
    InputGenerator::Smallest smallest(size_t count);

    /// The case that `--size` and `--seed` stand for. Nothing if that seed gives no valid input.
    std::optional<Case> sized_case(int64_t size, uint64_t seed);
    /// The same for the first seed from there on that gives one. Throws InputError if none does.
    Case first_sized_case(int64_t size, uint64_t seed);

    /// Those that the validator accepts. Of a design problem's, it drops the calls that it refuses.
    std::vector<std::string> valid_among(std::vector<std::string> inputs);

    /// What the user should know of the inputs that were made so far.
    std::vector<std::string> notes();

private:
    std::vector<std::string> ask_constraints(Scale scale, uint64_t first_seed, size_t count);
    std::vector<std::string> ask_own_generator(int64_t size, uint64_t first_seed, size_t count);
    [[noreturn]] void blame_generator(std::string_view call, const std::string& fault) const;

    const Problem& problem_;
    InputGenerator generator_;
    std::optional<HelperProgram> own_generator_;
    std::optional<Validator> validator_;
    std::optional<std::string> first_random_input_;
    bool has_valid_random_input_ = false;
};

} // namespace judge
