#include "model/verdict.h"

namespace judge {
namespace {

struct VerdictNames {
    const char* code;
    const char* title;
};

/// Both empty for a number that is no verdict.
VerdictNames texts_of(Verdict verdict) {
    switch (verdict) {
    case Verdict::AC: return {"AC", "Accepted"};
    case Verdict::WA: return {"WA", "Wrong answer"};
    case Verdict::TLE: return {"TLE", "Time limit exceeded"};
    case Verdict::MLE: return {"MLE", "Memory limit exceeded"};
    case Verdict::OLE: return {"OLE", "Output limit exceeded"};
    case Verdict::RE: return {"RE", "Runtime error"};
    case Verdict::CE: return {"CE", "Compile error"};
    case Verdict::JE: return {"JE", "Judge error"};
    case Verdict::Skip: return {"SKIP", "Skipped"};
    case Verdict::Unchecked: return {"UNCHECKED", "Unchecked"};
    case Verdict::Suspect: return {"SUSPECT", "Suspect"};
    }
    return {"", ""};
}

} // namespace

std::string verdict_code(Verdict verdict) {
    return texts_of(verdict).code;
}

std::string verdict_title(Verdict verdict) {
    return texts_of(verdict).title;
}

std::optional<Verdict> parse_verdict(std::string_view code) {
    for (int number = 0;; ++number) {
        const auto verdict = static_cast<Verdict>(number);
        const std::string known = verdict_code(verdict);
        if (known.empty()) {
            return std::nullopt;
        }
        if (known == code) {
            return verdict;
        }
    }
}

bool is_failure(Verdict verdict) {
    return verdict != Verdict::AC && verdict != Verdict::Skip && verdict != Verdict::Unchecked &&
           verdict != Verdict::Suspect;
}

} // namespace judge
