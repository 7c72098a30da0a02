#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

enum class Verdict { AC, WA, TLE, MLE, OLE, RE, CE, JE, Skip, Unchecked, Suspect };

/// "WA"
std::string verdict_code(Verdict verdict);

/// "Wrong answer"
std::string verdict_title(Verdict verdict);

std::optional<Verdict> parse_verdict(std::string_view code);

/// Anything but AC, SKIP, UNCHECKED and SUSPECT.
bool is_failure(Verdict verdict);

} // namespace judge
