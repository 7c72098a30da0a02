#include "lang/program.h"

#include "base/text.h"

#include <algorithm>

namespace judge {

Program::Program(Staging staging, fs::path entry, std::vector<std::string> first_notes)
    : notes(std::move(first_notes)), staging_(std::move(staging)), entry_(std::move(entry)) {
    const std::string build_notes = try_read_file(entry_ / "notes").value_or("");
    for (const auto note : split(build_notes, '\n')) {
        notes.emplace_back(note);
    }
}

std::optional<Failure> Program::explain_crash(const Execution& execution) const {
    std::optional<Failure> failure = execution.reported;
    if (failure) {
        failure->message = staging_.with_real_names(failure->message);
        failure->location = failure->location ? staging_.locate(*failure->location) : std::nullopt;
    }
    return failure;
}

std::vector<std::optional<StagedLine>>
Program::lines_at(const std::vector<SamplePlace>& places) const {
    std::vector<std::optional<StagedLine>> lines(places.size());
    for (size_t i = 0; i < places.size(); ++i) {
        if (places[i].size() == 2) {
            lines[i] = {static_cast<size_t>(places[i][0]), static_cast<size_t>(places[i][1])};
        }
    }
    return lines;
}

uint64_t stack_bytes_for(const Limits& limits) {
    return static_cast<uint64_t>(std::clamp<int64_t>(limits.memory_mb / 2, 1, 256)) * mib;
}

uint64_t address_space_for(const Limits& limits) {
    return static_cast<uint64_t>(limits.memory_mb + 65536) * mib;
}

} // namespace judge
