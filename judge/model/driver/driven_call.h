#pragma once

#include "model/driver/given.h"
#include "model/failure.h"

#include <map>
#include <optional>
#include <string>

namespace judge {

/// Translates between the cases of a problem that has a driver, and a solution's runtime.
class DrivenCall {
public:
    /// Nothing for a signature that needs no driver.
    static std::optional<DrivenCall> of(const Signature& signature);

    /// For a signature that is known to need one.
    explicit DrivenCall(const Signature& signature);

    struct Answered {
        std::string answer{}; ///< of the problem's type, unless there is a failure
        std::optional<Failure> failure{};
        /// What else helps to see why the answer is wrong, if it is.
        std::string remark{};
    };

    const Signature& solution() const { return solution_; }
    const Calling& calling() const { return *solution_.calling; }
    const Driver& driver() const { return driver_; }

    /// It refers to `input` and to this object.
    Given given(std::string_view input) const { return {function_, driver_, calling(), input}; }

    /// The type of what a runtime sends back.
    const Type& reply_type() const { return reply_type_; }

    /// `reply` is well formed, but otherwise untrusted. Nothing if no runtime would send it.
    std::optional<Answered> read_reply(const Given& given, std::string_view reply) const;

private:
    Function function_;
    Driver driver_;
    Signature solution_;
    Type reply_type_{Type::Kind::Tuple};
};

/// The nodes that the solution's arguments lead to, in one of the tables, indented.
std::string draw_given(const Given& given, size_t table, std::map<NodeId, std::string> marks);

} // namespace judge
