#pragma once

#include <cstdint>
#include <string>

namespace judge {

/// "1.31", "12.4", "365"
std::string three_digits(double number);

/// Three significant digits: "31.0 µs", "1.25 s".
std::string format_time(double ms);

/// "512 B", "3.4 MiB"
std::string format_bytes(int64_t bytes);

} // namespace judge
