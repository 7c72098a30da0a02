#include "problems/import/judged_members.h"

#include "base/text.h"
#include "problems/import/example_values.h"

#include <algorithm>
#include <set>

namespace judge {
namespace {

bool is_try_out(const FunctionOutline& function) {
    return function.name == "main" || function.declaration.starts_with("@Test") ||
           function.name.starts_with("test_");
}

bool could_be_judged(const FunctionOutline& function) {
    const bool is_special = function.is_constructor || function.result_type.ends_with('~') ||
                            contains(function.declaration, "operator");
    return !is_special && !function.is_private && !is_try_out(function);
}

std::vector<const FunctionOutline*> candidates_among(const std::vector<FunctionOutline>& methods) {
    std::vector<const FunctionOutline*> found;
    for (const FunctionOutline& method : methods) {
        if (could_be_judged(method)) {
            found.push_back(&method);
        }
    }
    return found;
}

/// The words in the bodies of `methods`, other than each one's own name.
std::set<std::string> words_used_by(const PastedCode& code,
                                    const std::vector<FunctionOutline>& methods) {
    std::set<std::string> words;
    for (const FunctionOutline& method : methods) {
        if (is_try_out(method)) {
            continue;
        }
        for (const Token& token : code.tokens_of(method)) {
            if (token != method.name) {
                words.emplace(token.text);
            }
        }
    }
    return words;
}

/// Of the methods that nothing calls, the one whose parameters are most like the first example's.
const FunctionOutline* best_function(const PastedCode& code,
                                     const std::vector<FunctionOutline>& methods,
                                     const std::vector<TypedArgument>& arguments) {
    const std::vector<const FunctionOutline*> entries = entry_points(code, methods);
    const auto likeness = [&](const FunctionOutline* function) {
        const std::vector<ParameterOutline>& parameters = function->parameters;
        const bool takes_as_many = parameters.size() == arguments.size();
        const bool has_their_names = std::ranges::equal(
            parameters, arguments, {}, &ParameterOutline::name, &TypedArgument::name);
        return std::tuple(takes_as_many, std::ranges::count(entries, function) > 0, has_their_names,
                          !parameters.empty(), function->is_said_public,
                          !contains(function->result_type, "static"),
                          !function->result_type.ends_with("void"),
                          !is_digit(function->name.back()));
    };
    const std::vector<const FunctionOutline*> all = candidates_among(methods);
    const auto fits = [&](const FunctionOutline* one) { return std::get<0>(likeness(one)); };
    // An example may have more values than the method has parameters. That is for it to report.
    const bool keeps_to_entries =
        !entries.empty() && (std::ranges::none_of(all, fits) || entries.size() == 1);
    return all.empty() ? nullptr
                       : *std::ranges::max_element(keeps_to_entries ? entries : all, {}, likeness);
}

const FunctionOutline* constructor_of(const ClassOutline& owner, std::optional<size_t> arguments) {
    const FunctionOutline* found = nullptr;
    for (const FunctionOutline& method : owner.methods) {
        if (method.is_constructor && (found == nullptr || method.parameters.size() == arguments)) {
            found = &method;
        }
    }
    return found;
}

/// Its methods are those in `called`, and any others that nothing in it calls.
JudgedMembers as_design(const PastedCode& code, const ClassOutline& owner, const std::string& name,
                        const std::set<std::string>& called, std::optional<size_t> arguments) {
    JudgedMembers members{&owner, name, constructor_of(owner, arguments)};
    const std::vector<const FunctionOutline*> entries = entry_points(code, owner.methods);
    for (const FunctionOutline* method : candidates_among(owner.methods)) {
        const bool is_offered = called.empty() || called.contains(method->name) ||
                                std::ranges::count(entries, method) > 0;
        const auto namesake =
            std::ranges::find(members.methods, method->name, &FunctionOutline::name);
        if (is_offered && namesake == members.methods.end()) {
            members.methods.push_back(method);
        } else if (is_offered && method->parameters.size() < (*namesake)->parameters.size()) {
            *namesake = method; // the other is its helper
        }
    }
    return members;
}

/// Nothing unless the examples are sequences of calls that some class has the methods for.
std::optional<JudgedMembers> design_by_examples(const PastedCode& code,
                                                const std::vector<PastedExample>& examples,
                                                const Prose& prose) {
    const std::vector<std::string> first =
        examples.empty() ? std::vector<std::string>{} : called_names(examples[0]);
    std::set<std::string> called;
    for (const PastedExample& example : examples) {
        const std::vector<std::string> names = called_names(example);
        called.insert(names.begin() + (names.empty() ? 0 : 1), names.end());
    }
    const auto fit = [&](const ClassOutline& owner) {
        const auto has_method = [&](const std::string& name) {
            return std::ranges::count(owner.methods, name, &FunctionOutline::name) > 0;
        };
        return std::pair(lowercase(owner.name) == lowercase(first[0]),
                         std::ranges::count_if(called, has_method));
    };
    if (first.empty() || code.outline.classes.empty()) {
        return std::nullopt;
    }
    const ClassOutline& owner = *std::ranges::max_element(code.outline.classes, {}, fit);
    if (fit(owner).second == 0 && !fit(owner).first) {
        return std::nullopt;
    }
    for (const FunctionOutline& method : owner.methods) {
        if (prose.describes_method(method.name)) {
            called.insert(method.name);
        }
    }
    std::string calls = values_in(examples[0].input)[1].json;
    const Json arguments = parse_json(calls).items()[0];
    return as_design(code, owner, first[0], called,
                     arguments.is_array() ? std::optional(arguments.items().size()) : std::nullopt);
}

/// `Solution`, or else the first class that no other uses.
const ClassOutline* main_class(const PastedCode& code) {
    std::set<std::string> used_by_others;
    for (const ClassOutline& owner : code.outline.classes) {
        std::set<std::string> words = words_used_by(code, owner.methods);
        words.erase(owner.name);
        used_by_others.merge(words);
    }
    const ClassOutline* best = nullptr;
    const auto rank = [&](const ClassOutline& owner) {
        return std::tuple(owner.name == "Solution", owner.name.starts_with("Solution"),
                          !owner.name.ends_with("Node"), !used_by_others.contains(owner.name));
    };
    for (const ClassOutline& owner : code.outline.classes) {
        if (!candidates_among(owner.methods).empty() &&
            (best == nullptr || rank(owner) > rank(*best))) {
            best = &owner;
        }
    }
    return best;
}

} // namespace

std::vector<const FunctionOutline*> entry_points(const PastedCode& code,
                                                 const std::vector<FunctionOutline>& methods) {
    std::set<std::string> used = words_used_by(code, methods);
    for (const FunctionOutline& method : methods) { // a second version may well call the first
        const std::string stem =
            method.name.substr(0, method.name.find_last_not_of("0123456789") + 1);
        const auto first = std::ranges::find(methods, stem, &FunctionOutline::name);
        if (stem != method.name && first != methods.end() && !used.contains(method.name) &&
            first->parameters.size() == method.parameters.size()) {
            used.erase(stem);
        }
    }
    std::vector<const FunctionOutline*> entries = candidates_among(methods);
    std::erase_if(entries, [&](const FunctionOutline* one) { return used.contains(one->name); });
    return entries;
}

JudgedMembers find_judged_members(const PastedCode& code,
                                  const std::vector<PastedExample>& examples, const Prose& prose) {
    if (auto design = design_by_examples(code, examples, prose)) {
        return *design;
    }
    const ClassOutline* owner = main_class(code);
    const std::vector<TypedArgument> arguments =
        examples.empty() ? std::vector<TypedArgument>{} : values_in(examples[0].input);
    const bool is_solution = owner != nullptr && owner->name.starts_with("Solution");
    if (const FunctionOutline* bare = best_function(code, code.outline.functions, arguments);
        bare != nullptr && !is_solution &&
        (owner == nullptr || words_used_by(code, code.outline.functions).contains(owner->name))) {
        return {.methods = {bare}};
    }
    if (owner == nullptr) {
        throw InputError("the code has no public method");
    }
    const FunctionOutline* const constructor = constructor_of(*owner, 0);
    const bool takes_arguments = constructor != nullptr && !constructor->parameters.empty();
    // Examples that are no sequences of calls speak for a function, whatever its class is called.
    const bool has_several_uses = entry_points(code, owner->methods).size() > 1;
    const bool looks_like_design = !is_solution && (constructor != nullptr || has_several_uses);
    if (takes_arguments || (examples.empty() && looks_like_design)) {
        return as_design(code, *owner, owner->name, {}, std::nullopt);
    }
    return {.owner = owner, .methods = {best_function(code, owner->methods, arguments)}};
}

} // namespace judge
