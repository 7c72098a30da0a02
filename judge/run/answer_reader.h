#pragma once

#include "run/protocol.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// Puts together the frames from a worker's answer descriptor, which are untrusted.
class AnswerReader {
public:
    /// `execution` is that of the case in progress, the first of `cases`.
    explicit AnswerReader(Execution& execution, size_t cases = 1, bool takes_profile = false)
        : execution_(execution), cases_(cases), takes_profile_(takes_profile) {}

    /// False once the rest cannot matter. `execution.end` says why.
    bool feed(std::string_view bytes);

    /// The cases of a series that were answered before the one in progress.
    std::vector<Execution> earlier;

private:
    bool begin_frame();
    void make_room_for_answer(size_t added);
    bool end_frame();
    bool reject_as_damaged();

    Execution& execution_;
    size_t cases_;
    bool takes_profile_;
    size_t earlier_bytes_ = 0;
    std::string header_; ///< what has arrived of the current frame's
    char tag_ = 0;
    size_t left_ = 0;     ///< of the current frame's payload
    std::string payload_; ///< of any frame but 'A'
    bool ended_ = false;
};

} // namespace judge
