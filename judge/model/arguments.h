#pragma once

// A case's input, between its written forms and its encoding.

#include "model/json.h"
#include "model/signature.h"

#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// Encodes an `input` from a problem file: arguments by name or by position, or a design
/// problem's pair of lists. Throws TextError.
std::string encode_input(const Signature& signature, Json json);

/// Encodes a right answer to that input. Throws TextError.
std::string encode_answer(const Signature& signature, std::string_view input, Json json);

struct TypedArgument {
    std::string name; ///< empty if none was given
    std::string json;
};

/// Splits text such as `nums = [1,2], target = 3` or `[1,2] 3`. Throws InputError.
std::vector<TypedArgument> split_arguments(std::string_view typed);

/// Encodes arguments as a person types them. They bind by name if the names are the signature's,
/// else by position. Throws InputError.
std::string encode_typed_input(const Signature& signature, std::string_view text);

/// The JSON that `encode_input` reads back.
std::string input_to_json(const Signature& signature, std::string_view input);

/// The same by position, which for a design problem is no different.
std::string input_to_json_list(const Signature& signature, std::string_view input);

/// The text that `encode_typed_input` reads back.
std::string input_as_typed(const Signature& signature, std::string_view input);

/// `n = 4`, or `Stack(), push(1), …`, cut to `limit` characters.
std::string describe_input(const Signature& signature, std::string_view input, size_t limit);

/// `push(1)`
std::string describe_call(const Call& call, size_t limit);

} // namespace judge
