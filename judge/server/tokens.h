#pragma once

#include <string>
#include <string_view>

namespace judge::server {

/// 128 random bits, in hexadecimal.
std::string new_token();

/// Such as "K7MD-4QXW": 39 random bits, in signs that cannot be mistaken on a projector.
std::string new_join_code();

/// Takes as long wherever they differ.
bool is_same_secret(std::string_view given, std::string_view secret);

} // namespace judge::server
