#pragma once

// Completing a signature from the rest of the page, where its code says too little.

#include "problems/import/draft.h"
#include "problems/import/examples.h"
#include "problems/import/prose.h"

namespace judge {

/// Gives each `unstated_type` that of its values in the examples. Throws InputError where they do
/// not show it.
void infer_unstated_types(const std::vector<PastedExample>& examples, Draft& draft);

/// Chooses between integer and long, and between string and character, for a language that has one
/// type for each pair.
void settle_ambiguous_types(const std::vector<PastedExample>& examples, const Prose& prose,
                            Draft& draft);

/// The type that a name suggests: code without types still calls a tree `root` and a list `head`.
/// Else `unstated_type`.
Type type_by_name(const std::string& name);

/// The type of these values, each given as JSON. Where they show nothing, it takes integers.
Type type_shown_by(std::vector<std::string> values);

} // namespace judge
