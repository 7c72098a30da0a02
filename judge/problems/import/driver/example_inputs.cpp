#include "problems/import/driver/example_inputs.h"

#include "base/text.h"
#include "problems/import/example_values.h"

#include <algorithm>

namespace judge {
namespace {

bool is_same_name(const std::string& a, const std::string& b) {
    return lowercase(replace_all(a, "_", "")) == lowercase(replace_all(b, "_", ""));
}

} // namespace

bool ExampleInput::is_number() const {
    return std::ranges::all_of(values,
                               [](const std::string& json) { return Json(json).is_number(); });
}

bool ExampleInput::is_list() const {
    return std::ranges::any_of(values,
                               [](const std::string& json) { return Json(json).is_array(); });
}

bool ExampleInput::is_flat_list() const {
    const auto is_flat = [](const std::string& json) { return std::ranges::count(json, '[') == 1; };
    const auto has_number = [](const std::string& json) {
        return std::ranges::any_of(json, is_digit);
    };
    return std::ranges::all_of(values, is_flat) && std::ranges::any_of(values, has_number);
}

std::vector<ExampleInput> example_inputs(const std::vector<PastedExample>& examples) {
    std::vector<ExampleInput> inputs;
    for (const PastedExample& example : examples) {
        const std::vector<TypedArgument> values = values_in(example.input);
        if (inputs.empty()) {
            inputs.resize(values.size());
        }
        for (size_t i = 0; i < values.size() && values.size() == inputs.size(); ++i) {
            inputs[i].name = inputs[i].name.empty() ? values[i].name : inputs[i].name;
            inputs[i].values.push_back(values[i].json);
        }
    }
    return inputs;
}

std::vector<std::optional<size_t>> match_inputs(const std::vector<Parameter>& params,
                                                const std::vector<ExampleInput>& inputs) {
    std::vector<std::optional<size_t>> matches(params.size());
    const auto match_each = [&](const auto& fits) {
        for (size_t p = 0; p < params.size(); ++p) {
            for (size_t i = 0; i < inputs.size() && !matches[p] && !params[p].is_api(); ++i) {
                if (std::ranges::count(matches, std::optional(i)) == 0 &&
                    fits(params[p], inputs[i])) {
                    matches[p] = i;
                }
            }
        }
    };
    match_each([](const Parameter& param, const ExampleInput& input) {
        return is_same_name(param.name, input.name);
    });
    // Without names, a list and then a number for one node are its structure and its value.
    const bool names_a_node = params.size() == 1 && inputs.size() == 2 && params[0].name == "node";
    match_each([&](const Parameter& param, const ExampleInput& input) {
        const bool wants_list =
            param.type.is(Type::Kind::List) || (param.type.is_nodes() && !names_a_node);
        return wants_list == input.is_list();
    });
    match_each([](const Parameter& param, const ExampleInput& input) {
        return param.type.is_nodes() && input.is_number();
    });
    return matches;
}

} // namespace judge
