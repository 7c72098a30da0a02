#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// A point in time, with the offset from UTC of the clock that it was read from.
struct Moment {
    std::chrono::sys_seconds utc;
    std::chrono::minutes offset;

    /// "2026-03-01 23:59 (UTC-05:00)"
    std::string text() const;
    /// What `parse_moment` reads.
    std::string iso_text() const;
    int64_t unix_time() const { return utc.time_since_epoch().count(); }
};

/// These two give a moment whose offset is 0.
Moment current_moment();
Moment moment_at_unix_time(int64_t seconds);

/// Reads `2026-03-01T23:59:00-05:00`. The seconds may be left out, and the offset may not.
std::optional<Moment> parse_moment(std::string_view text);

/// When a clock with that offset showed YYYYMMDDhhmmss. Nothing if no clock ever does.
std::optional<Moment> moment_on_clock(uint64_t digits, std::chrono::minutes offset);

/// From 1 to 12, for a word in lower case that begins as an English month does: "mar", "march".
std::optional<unsigned> month_called(std::string_view word);

/// Negative if `to` is the earlier.
double days_between(const Moment& from, const Moment& to);

Moment days_after(const Moment& start, double days);

} // namespace judge
