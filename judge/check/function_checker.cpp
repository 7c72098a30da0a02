#include "check/function_checker.h"

namespace judge {
namespace {

const Type reason_type{Type::Kind::String};

/// As its `check` is declared. If that cannot be found, the build will report it.
Signature signature_of(const HelperSource& helper, const Function& function) {
    const Outline outline = helper.outline();
    const FunctionOutline* const check = outline.find_function("Checker", "check");
    const auto declared = check != nullptr ? check->parameters : std::vector<ParameterOutline>{};
    Signature signature =
        checker_signature(function, declared.size() == function.method.params.size() + 2);
    signature.methods().front().streams_last = !declared.empty() && declared.back().is_generic &&
                                               function.answer_type().is(Type::Kind::List) &&
                                               !signature.uses(Type::Kind::Node);
    return signature;
}

} // namespace

FunctionChecker::FunctionChecker(const HelperSource& helper, const Problem& problem,
                                 const BuildOptions& options)
    : program_(helper, signature_of(helper, *problem.signature.function()), problem, options),
      takes_expected_(program_.signature().methods()[0].params.size() ==
                      problem.signature.methods()[0].params.size() + 2) {}

std::vector<std::string_view> FunctionChecker::arguments_for(const Answered& answered) const {
    return {answered.input, answered.answer, takes_expected_ ? answered.expected.value_or("") : ""};
}

std::string FunctionChecker::question(const Answered& answered) const {
    std::string bytes;
    for (const std::string_view argument : arguments_for(answered)) {
        bytes += argument;
    }
    return bytes;
}

RunResult FunctionChecker::ask(const Answered& answered) {
    return program_.runner().run(arguments_for(answered), reason_type);
}

Assessment FunctionChecker::verdict_in(const RunResult& run, const Answered& /*answered*/) {
    if (run.failure) {
        return own_failure(*run.failure);
    }
    const std::string_view reason = Value{&reason_type, run.execution.answer}.text();
    if (reason.empty()) {
        return Verdict::AC;
    }
    return Failure{Failure::Kind::WrongAnswer, shown_reason(reason)};
}

std::optional<std::string> FunctionChecker::answer_to_match(const Answered& /*answered*/) const {
    return std::nullopt;
}

} // namespace judge
