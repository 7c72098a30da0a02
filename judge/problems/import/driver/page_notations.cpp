#include "problems/import/driver/page_notations.h"

#include "base/pattern.h"
#include "base/text.h"
#include "model/driver/driver.h"
#include "model/value_json.h"

#include <algorithm>

namespace judge {
namespace {

/// Pages give a position in words: "tail connects to node index 1", or "no cycle". Where two lists
/// meet they give that node's value, and the input has its position.
int32_t position_in_words(const std::string& text, const Signature& signature, const Driver& driver,
                          std::string_view input) {
    static const Pattern number(R"(-?\d+)");
    const int32_t given = parse_number<int32_t>(number.find(text).value_or("")).value_or(-1);
    const auto join =
        std::ranges::find(driver.arguments, Driver::Argument::Op::Join, &Driver::Argument::op);
    const Call call = decode_calls(signature, input)[0];
    for (size_t i = 0; join != driver.arguments.end() && i < call.arguments.size(); ++i) {
        if (call.method->params[i].name == join->operands[3] && number.is_in(text)) {
            return call.arguments[i].as<int32_t>();
        }
    }
    return given;
}

/// Pages write a tree whose `next` links are set as its levels, with a # after each. Those links
/// follow from the tree, so the answer is the tree that was given.
std::optional<std::string> tree_with_levels(const std::string& text, const Signature& signature,
                                            std::string_view input) {
    static const Pattern number(R"(-?\d+)");
    const Type& answer = signature.function()->answer_type();
    const Call call = decode_calls(signature, input)[0];
    for (const Value argument : call.arguments) {
        if (contains(text, "#") && answer.is(Type::Kind::Node) &&
            argument.type->name() == answer.name() &&
            number.find_all(text) == number.find_all(to_json(argument))) {
            return std::string(argument.bytes);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::string>
read_output_of_driver(const std::string& text, const Signature& signature, std::string_view input) {
    const std::optional<Driver> driver = driver_of(signature);
    if (!driver) {
        return std::nullopt;
    }
    std::string bytes;
    if (driver->answer.op == Driver::Answer::Op::Position) {
        put_number(bytes, position_in_words(text, signature, *driver, input));
        return bytes;
    }
    // A sentence that says that the task was done.
    if (driver->answer.op == Driver::Answer::Op::Api && contains(trim(text), " ") &&
        signature.function()->answer_type().is(Type::Kind::Boolean)) {
        put_number(bytes, true);
        return bytes;
    }
    return tree_with_levels(text, signature, input);
}

std::string with_quoted_nodes(const std::string& text, const Type& type) {
    static const Pattern bare(R"((?<=[\[,]) ?([^"\\,\[\] ]) ?(?=[,\]]))");
    const bool holds_characters =
        type.is(Type::Kind::Node) && !type.node_type().fields_of(NodeType::Role::Character).empty();
    return holds_characters ? bare.replace(text, R"("$1")") : text;
}

} // namespace judge
