#pragma once

// What a page promises of its inputs outside its constraints.

#include "problems/import/constraints/page_sections.h"
#include "problems/import/constraints/sentences.h"

namespace judge {

/// Whether it starts a list of the task's own conditions, as "A team is fair if:" does.
bool opens_conditions(const std::string& sentence);

/// Reads one sentence of the statement. It `follows_conditions` if any earlier one opens them.
/// `lines` are those found so far.
SentenceReading read_statement_sentence(const std::string& sentence, bool follows_conditions,
                                        const RuleLines& lines, const KnownInputs& inputs);

/// Lengths that `lines` leave free, where the statement or the examples tie them down: rows of one
/// length, and lists as long as each other.
RuleLines implied_lengths(const PageSections& page, const RuleLines& lines,
                          const KnownInputs& inputs);

} // namespace judge
