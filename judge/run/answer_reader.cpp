#include "run/answer_reader.h"

#include <sys/mman.h>
#include <unistd.h>
#include <utility>

namespace judge {
namespace {

constexpr size_t max_last_frame = 64 * kib;
constexpr size_t max_profile_bytes = 64 * mib;

} // namespace

bool AnswerReader::feed(std::string_view bytes) {
    while (!bytes.empty()) {
        if (ended_) {
            return reject_as_damaged();
        }
        if (header_.size() < frame_header_bytes) {
            const std::string_view part = bytes.substr(0, frame_header_bytes - header_.size());
            header_ += part;
            bytes.remove_prefix(part.size());
            if (header_.size() < frame_header_bytes) {
                break;
            }
            if (!begin_frame()) {
                return false;
            }
        }
        const std::string_view part = bytes.substr(0, left_);
        std::string& destination = tag_ == 'A' ? execution_.answer : payload_;
        destination += part;
        bytes.remove_prefix(part.size());
        left_ -= part.size();
        if (left_ == 0 && !end_frame()) {
            return false;
        }
    }
    return true;
}

bool AnswerReader::begin_frame() {
    const FrameHeader header = read_frame_header(header_);
    tag_ = header.tag;
    left_ = header.length;
    if (tag_ == 'A') {
        if (earlier_bytes_ + execution_.answer.size() + left_ > max_answer_bytes) {
            execution_.end = Execution::End::AnswerTooLarge;
            return false;
        }
        make_room_for_answer(left_);
        return true;
    }
    if (tag_ == 'P' && takes_profile_ &&
        execution_.profile_records.size() + left_ <= max_profile_bytes) {
        return true;
    }
    if ((tag_ != 'D' && tag_ != 'F') || left_ > max_last_frame) {
        return reject_as_damaged();
    }
    return true;
}

void AnswerReader::make_room_for_answer(size_t added) {
    std::string& answer = execution_.answer;
    if (answer.size() + added <= mib) {
        return;
    }
    if (answer.size() + added > answer.capacity()) {
        // Growing would copy it again and again. Address space that is never touched costs nothing.
        answer.reserve(max_answer_bytes);
    }
    // One call for the frame's pages, in place of a fault for each.
    constexpr int populate_write = 23; // MADV_POPULATE_WRITE, which older headers lack
    char* const end = answer.data() + answer.size();
    const uintptr_t into_page =
        reinterpret_cast<uintptr_t>(end) % static_cast<uintptr_t>(getpagesize());
    madvise(end - into_page, added, populate_write);
}

bool AnswerReader::end_frame() {
    header_.clear();
    if (tag_ == 'A') {
        return true;
    }
    if (tag_ == 'P') {
        execution_.profile_records += std::exchange(payload_, {});
        return true;
    }
    ended_ = true;
    if (tag_ == 'D') {
        const auto measurement = decode_measurement(payload_);
        if (!measurement) {
            return reject_as_damaged();
        }
        if (earlier.size() + 1 < cases_) {
            ended_ = false;
            payload_.clear();
            earlier_bytes_ += execution_.answer.size();
            earlier.push_back({.end = Execution::End::Answered,
                               .answer = std::exchange(execution_.answer, {}),
                               .measurement = *measurement});
            return true;
        }
        execution_.measurement = *measurement;
        execution_.end = Execution::End::Answered;
        return true;
    }
    execution_.reported = decode_failure(payload_);
    if (!execution_.reported) {
        return reject_as_damaged();
    }
    if (is_refusal(execution_.reported->kind)) {
        execution_.end = Execution::End::Refused;
    } else if (execution_.reported->kind == Failure::Kind::AllocationRefused) {
        execution_.end = Execution::End::OutOfMemory;
    } else {
        execution_.end = Execution::End::Crashed;
    }
    return true;
}

bool AnswerReader::reject_as_damaged() {
    execution_.end = Execution::End::Crashed;
    execution_.reported = damaged_answer();
    return false;
}

} // namespace judge
