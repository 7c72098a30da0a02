#pragma once

// Where a request ends. All else about it is left to cpp-httplib.

#include "base/files.h"

#include <optional>
#include <string_view>

namespace judge::server {

constexpr size_t max_head_bytes = 16 * kib;
constexpr size_t max_body_bytes = 256 * kib;

/// The size of the request that `received` begins with, once its head is there. Throws a Refusal as
/// soon as it is too large, or its size is in doubt.
std::optional<size_t> request_size(std::string_view received);

} // namespace judge::server
