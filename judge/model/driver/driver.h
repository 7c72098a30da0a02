#pragma once

// For a problem whose cases are not simply the method's arguments and result. Its signature then
// describes the cases, and its driver says how a solution is called with them.

#include "base/files.h"
#include "model/signature.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace judge {

/// Methods that a solution may call, which answer from inputs that it is not given.
struct Api {
    std::string class_name;
    /// The inputs of a case that it is made from.
    std::vector<Parameter> inputs;
    std::vector<Method> methods;
    /// By method; one that is absent has no limit.
    std::map<std::string, int64_t> max_calls{};
    /// As the problem file names its files, without an extension. Empty if it comes with the judge.
    std::string source{};
    fs::path folder{}; ///< that `source` is relative to
    /// C++ solutions take it by pointer, and not by reference.
    bool is_pointer = false;

    /// 0 for no limit.
    int64_t limit_on(const Method& method) const;
    fs::path file_with(const std::string& extension) const { return folder / (source + extension); }
};

struct Driver {
    /// How one of the solution's arguments is made. docs/drivers.md describes each.
    struct Argument {
        enum class Op { Pass, Copy, Cycle, Ring, Join, Link, Node, NodeOrNew, Nodes, Length, Api };

        std::string name;
        Op op;
        /// The names of inputs, of earlier arguments, or of a field.
        std::vector<std::string> operands;

        bool operator==(const Argument&) const = default;
    };

    /// How the answer is read from what the solution returns.
    struct Answer {
        enum class Op { Result, Value, Position, Copy, Ring, Api };

        Op op = Op::Result;
        std::vector<std::string> operands{};

        /// Whether it is the very node of the structure that its operand names.
        bool is_given_node() const { return op == Op::Value || op == Op::Position; }
    };

    /// The signature's method is followed by another, which must give back what the first took.
    struct RoundTrip {
        std::string second_method;
        Type through;
        bool on_one_object = false;
    };

    /// For an iteration these are the constructor's.
    std::vector<Argument> arguments;
    Answer answer{};
    /// The inputs whose nodes the solution must leave as they are.
    std::vector<std::string> unchanged{};
    std::optional<Api> api{};
    std::optional<RoundTrip> round_trip{};
    /// For an iteration: the signature's method is called for as long as this one returns true.
    std::optional<std::string> while_method{};
};

/// The driver that passes each input as it is.
Driver plain_driver(const Function& function);

/// The signature's own driver. Without one, the plain driver if the signature has nodes that only a
/// driver can pass, and else nothing.
std::optional<Driver> driver_of(const Signature& signature);

/// The answer that an input has by the driver alone, as that of a copy or a round trip is the
/// input itself. It is a part of `input`.
std::optional<std::string_view> implied_answer(const Signature& signature, std::string_view input);
bool has_implied_answers(const Signature& signature);

} // namespace judge
