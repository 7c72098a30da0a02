#pragma once

// What the formats for people say about results, before any of them lays it out.

#include "model/results.h"
#include "report/table.h"

#include <string>
#include <vector>

namespace judge {

Colour colour_of(Verdict verdict);

/// Whether it failed, or is SUSPECT.
bool needs_explaining(const SolutionResult& result);

/// Whether it is a check of so many files that only the failures and the totals are shown.
bool is_brief(const Report& report);

/// "290 of 292 pass the check, 3 skipped"
std::string totals_line(const Report& report);

/// The files that were skipped, unless the report is brief; and perhaps those that an error kept
/// from being judged.
std::vector<std::string> omission_sentences(const Report& report, bool with_errors);

/// Its message on one line, without its own name.
std::string reason_for_omission(const SolutionResult& result);

/// "Wrong answer on n=4"
std::string headline(const SolutionResult& result);

/// Why a case failed, with its input and what it printed.
std::string explanation(const CaseResult& test);

/// A paragraph to append: the command that repeats its first failure. Empty if there is none.
std::string rerun_paragraph(const SolutionResult& result);

/// Why its first case failed, or else its own message; and then how to run it again.
std::string explanation(const SolutionResult& result);

/// What a case printed, under a caption for each stream. Empty if it was silent.
std::string printed_text(const CaseResult& test);

/// The folder that all the solutions are in, with its final slash; or "".
std::string common_folder(const std::vector<SolutionResult>& results);

/// Notes, what was skipped, and timings against earlier versions.
std::vector<std::string> closing_sentences(const Report& report, const std::string& folder);

} // namespace judge
