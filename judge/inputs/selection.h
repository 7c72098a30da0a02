#pragma once

#include "inputs/chosen_inputs.h"

#include <memory>
#include <string>
#include <vector>

namespace judge {

/// An `--input`, with its `--expect`.
struct TypedInput {
    std::string text;
    std::string as_given{}; ///< `@FILE` or `-`, if the text came from there
    std::optional<std::string> expected{};
    /// False if it was typed into a page, so that errors do not name `--input`.
    bool is_option = true;
};

/// The cases that the user asked for with `--case`, `--input` and `--size`.
struct CaseChoice {
    std::vector<std::string> names{};
    std::vector<TypedInput> inputs{};
    std::vector<std::string> sizes{};
    std::optional<uint64_t> seed{};
    /// Where cases share a process, the same input may fail the second time.
    bool keeps_repeats = false;

    /// None was given, which means all of the problem's cases.
    bool is_empty() const { return names.empty() && inputs.empty() && sizes.empty(); }
};

struct TypedCase {
    Case test;
    /// Its name is its whole input, such as "n=4", and neither cut short nor numbered.
    bool is_named_by_input;
};

/// A case for each `--input` and each size. A range such as `n=6..12` stands for each value in it,
/// and several for each combination. An input that the problem already has takes that case's
/// `expected`, unless it has its own. Warns of one that the problem does not allow. Throws
/// InputError.
std::vector<TypedCase> cases_for_inputs(const Problem& problem, const CaseChoice& choice,
                                        const BuildOptions& options, const ShowNotice& show);

/// Throws InputError unless the problem has a case of each name.
void require_cases(const Problem& problem, const std::vector<std::string>& names);

/// The stored cases that something can check.
CaseList checkable_cases(const std::shared_ptr<const Problem>& problem);

/// Throws InputError if that is no case at all, or if nothing can check one of the problem's own.
CaseList select_cases(const std::shared_ptr<const Problem>& problem, const CaseChoice& choice,
                      const BuildOptions& options, const ShowNotice& show);

} // namespace judge
