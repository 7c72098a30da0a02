#include "model/driver/driver.h"

#include <algorithm>

namespace judge {
namespace {

/// The position of the input that is also the answer.
std::optional<size_t> input_given_back(const Signature& signature) {
    const Function* const function = signature.function();
    if (function == nullptr || !function->driver) {
        return std::nullopt;
    }
    const Driver& driver = *function->driver;
    if (driver.answer.op == Driver::Answer::Op::Copy) {
        const std::vector<Parameter>& inputs = function->method.params;
        return std::ranges::find(inputs, driver.answer.operands[0], &Parameter::name) -
               inputs.begin();
    }
    return driver.round_trip ? std::optional<size_t>(0) : std::nullopt;
}

} // namespace

int64_t Api::limit_on(const Method& method) const {
    const auto limit = max_calls.find(method.name);
    return limit == max_calls.end() ? 0 : limit->second;
}

Driver plain_driver(const Function& function) {
    Driver driver;
    for (const Parameter& input : function.method.params) {
        driver.arguments.push_back({input.name, Driver::Argument::Op::Pass, {input.name}});
    }
    return driver;
}

std::optional<Driver> driver_of(const Signature& signature) {
    const Function* const function = signature.function();
    if (function == nullptr || signature.calling) {
        return std::nullopt;
    }
    if (function->driver) {
        return *function->driver;
    }
    return signature.uses(Type::Kind::Node) ? std::optional(plain_driver(*function)) : std::nullopt;
}

std::optional<std::string_view> implied_answer(const Signature& signature, std::string_view input) {
    const std::optional<size_t> position = input_given_back(signature);
    return position ? std::optional(decode_calls(signature, input)[0].arguments[*position].bytes)
                    : std::nullopt;
}

bool has_implied_answers(const Signature& signature) {
    return input_given_back(signature).has_value();
}

} // namespace judge
