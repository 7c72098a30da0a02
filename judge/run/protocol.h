#pragma once

// What the judge and a worker say to each other. Every language's runtime speaks it.
//
// A frame is a tag byte, a 4-byte length in the machine's byte order, and that many bytes. Except
// in 'A' and 'P', those are fields: a line of `name=value` each, then perhaps an empty line and
// free text. A reader ignores a field that it does not know, so only the runtimes that need one get
// changed.
//
// Descriptors 1 and 2 carry what the solution prints.
//
// Descriptor 3, to the worker:
//   'C'  filter_bytes, pid_placeholder     Once, to a worker with a process for each case. The
//                                          seccomp filter for those processes follows the frame.
//   'Q'  mode (once, batch, probe or series), warm_up_ns, measure_ns, program_bytes, input_bytes
//                                          A request; see CallPlan. `Launch::program` follows the
//                                          frame, and then the input. A series has several inputs,
//                                          each after its 4-byte length.
//
// Descriptor 4, from the solution's process, and so untrusted:
//   'A'  A piece of the answer, encoded as in model/value.h. Then one of:
//   'D'  wall_ns, calls, cpu_ns, initialiser_ns, constructor_ns, setup_cpu_ns; where known,
//        allocations, allocated_bytes, keeps_state, on_one_core, early_call_ns, memory_kb
//                                          Done; see Measurement.
//   'F'  kind; where known, cause, file, line; then the message
//                                          Failed; see Failure.
//   A series sends these for each input, up to the first failure.
//   'P'  Profile records, from an instrumented build, at any time before 'D' or 'F'. They are not
//        fields: each is a newline, a word, and integers after a space each.
//          count COUNTER RUNS [ALLOCATIONS BYTES]   Totals so far; see lang/instruments.h.
//          library STEPS                            Likewise, of the work that libraries did.
//          time MICROSECONDS PLACE...               Adds to the time spent at a place.
//
// Descriptor 5, from the worker. A forked process closes it before any of the solution runs, so a
// failing sandbox never looks like a failing solution:
//   'R'  pid, if it forked                 Ready for the next request.
//   'E'  wait_status, cpu_us and peak_kb, if it forked; restart=1, if it must not be used again
//                                          The case has ended.

#include "model/execution.h"

#include <optional>
#include <string>
#include <string_view>

namespace judge {

constexpr size_t frame_header_bytes = 5;

struct FrameHeader {
    char tag;
    size_t length;
};

/// `bytes` must hold a whole header.
FrameHeader read_frame_header(std::string_view bytes);

/// The frame, with the filter after it.
std::string encode_filter_frame(const std::string& filter);

/// The frame, with the program after it. The input is to follow.
std::string encode_request(const CallPlan& plan, std::string_view program, size_t input_bytes);

struct StatusEvent {
    enum class Kind {
        Ready,
        Ended,
        Lost, ///< the worker has gone, or sent something else
    };

    Kind kind = Kind::Lost;
    int64_t pid = 0;
    int64_t wait_status = 0;
    int64_t cpu_us = 0;
    int64_t peak_kb = 0;
    bool wants_restart = false;
};

StatusEvent decode_status(char tag, std::string_view payload);

/// Nothing if a figure is missing or impossible.
std::optional<Measurement> decode_measurement(std::string_view payload);

/// Nothing unless it is of a kind that a runtime may report.
std::optional<Failure> decode_failure(std::string_view payload);

/// For what cannot be decoded.
Failure damaged_answer();

/// Whether a runtime sends that failure where it refuses an answer, or a call of a hidden API.
bool is_refusal(Failure::Kind kind);

} // namespace judge
