#include "model/signature.h"

#include <algorithm>

namespace judge {

const Type& Function::answer_type() const {
    return output_param ? method.params[*output_param].type : method.result;
}

const std::string& Signature::name() const {
    return function() != nullptr ? function()->method.name : class_name;
}

std::span<const Method> Signature::methods() const {
    if (function() != nullptr) {
        return {&function()->method, 1};
    }
    return design()->methods;
}

std::span<Method> Signature::methods() {
    if (auto* const only = std::get_if<Function>(&shape)) {
        return {&only->method, 1};
    }
    return std::get<Design>(shape).methods;
}

std::vector<const Method*> Signature::members() const {
    std::vector<const Method*> all;
    if (design() != nullptr) {
        all.push_back(&design()->constructor);
    }
    for (const Method& method : methods()) {
        all.push_back(&method);
    }
    return all;
}

bool Signature::is_constructor(const Method& method) const {
    return design() != nullptr && &method == &design()->constructor;
}

bool Signature::uses(Type::Kind kind) const {
    return std::ranges::any_of(members(), [&](const Method* method) {
        return method->result.holds(kind) ||
               std::ranges::any_of(method->params,
                                   [&](const Parameter& p) { return p.type.holds(kind); });
    });
}

bool Signature::uses_iterator() const {
    return std::ranges::any_of(members(), [](const Method* method) {
        return std::ranges::any_of(method->params, [](const Parameter& param) {
            return param.type.style == Type::Style::Iterator;
        });
    });
}

Type Signature::answer_type(std::string_view input) const {
    if (function() != nullptr) {
        return function()->answer_type();
    }
    Type results{Type::Kind::Tuple};
    for (const Call& call : decode_calls(*this, input)) {
        results.items.push_back(call.method->result);
    }
    return results;
}

Signature checker_signature(const Function& function, bool takes_expected) {
    Method check{"check", function.method.params, {Type::Kind::String}};
    check.params.push_back({"actual", function.answer_type()});
    if (takes_expected) {
        check.params.push_back({"expected", function.answer_type()});
    }
    return {Function{check}, "Checker"};
}

Signature checker_signature(const Design& design) {
    Design checker{{"Checker", design.constructor.params, {}}, {}};
    for (const Method& method : design.methods) {
        checker.methods.push_back({method.name, method.params, {Type::Kind::String}});
        if (!method.result.is(Type::Kind::Void)) {
            checker.methods.back().params.push_back({"actual", method.result});
        }
    }
    if (std::ranges::count(design.methods, "finish", &Method::name) == 0) {
        checker.methods.push_back({"finish", {}, {Type::Kind::String}});
    }
    return {std::move(checker), "Checker"};
}

Signature validator_signature(const Signature& signature) {
    Signature validator{signature.shape, "Validator"};
    if (const Function* const function = signature.function()) {
        validator.shape = Function{{"validate", function->method.params, {}}};
    } else {
        std::get<Design>(validator.shape).constructor.name = validator.class_name;
    }
    for (Method& method : validator.methods()) {
        method.result = {Type::Kind::String};
    }
    return validator;
}

Signature generator_signature() {
    const std::vector<Parameter> params{{"seed", {Type::Kind::Integer}},
                                        {"size", {Type::Kind::Integer}}};
    return {Function{{"generate", params, {Type::Kind::String}}}, "Generator"};
}

std::vector<Call> decode_calls(const Signature& signature, std::string_view input) {
    std::vector<Call> calls;
    const auto take_call = [&](const Method& method) {
        calls.push_back({&method, {}});
        for (const Parameter& param : method.params) {
            calls.back().arguments.push_back(take_value(param.type, input));
        }
    };
    if (const Design* design = signature.design()) {
        take_call(design->constructor);
        for (size_t left = take_size(input); left > 0; --left) {
            take_call(design->methods[take_size(input)]);
        }
    } else {
        take_call(signature.function()->method);
    }
    return calls;
}

std::string encode_calls(const Signature& signature, const std::vector<Call>& calls) {
    std::string input;
    const auto put_arguments = [&](const Call& call) {
        for (const Value argument : call.arguments) {
            input += argument.bytes;
        }
    };
    put_arguments(calls[0]);
    if (const Design* design = signature.design()) {
        put_size(input, calls.size() - 1);
        for (size_t i = 1; i < calls.size(); ++i) {
            put_size(input, static_cast<size_t>(calls[i].method - design->methods.data()));
            put_arguments(calls[i]);
        }
    }
    return input;
}

} // namespace judge
