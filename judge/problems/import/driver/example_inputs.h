#pragma once

#include "model/signature.h"
#include "problems/import/examples.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// One of the values that a page's examples give, before it has a type.
struct ExampleInput {
    std::string name; ///< empty if the page gives none
    /// As JSON, from each example that has as many values as the first.
    std::vector<std::string> values{};
    /// Set once something takes it.
    std::optional<Type> type{};

    bool is_number() const;
    bool is_list() const;
    /// A list with numbers in it, and no lists.
    bool is_flat_list() const;
};

std::vector<ExampleInput> example_inputs(const std::vector<PastedExample>& examples);

/// For each parameter, the position of the input that gives it, if any does: by name, and for the
/// rest by order and kind.
std::vector<std::optional<size_t>> match_inputs(const std::vector<Parameter>& params,
                                                const std::vector<ExampleInput>& inputs);

} // namespace judge
