#pragma once

// Stands between a solution and a problem's hidden API, and counts the calls.

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace judge_runtime {

/// An object for a parameter that a solution may declare in either way.
template <class Object> struct PointerOrReference : Object {
    operator Object*() { return this; }
};

template <class Api> class ApiSession {
public:
    /// Ends the program. `kind` is the judge's name for the failure.
    using Fail = std::function<void(const char* kind, const std::string& message)>;

    /// The one that the solution's calls go to. Null between cases, which so leave no trace.
    static inline ApiSession* current = nullptr;

    template <class... Inputs>
    ApiSession(Fail fail, std::size_t methods, Inputs&... inputs)
        : fail_(std::move(fail)), calls_(methods) {
        try {
            api_.emplace(inputs...);
        } catch (const std::exception& error) {
            fail_("api-failed", std::string("its constructor threw: ") + error.what());
        }
    }

    /// `limit` is 0 for none. Never inlined, or a loop of calls could be optimised away.
    template <class Call>
    __attribute__((noinline)) auto call(std::size_t method, const char* name, long long limit,
                                        Call make_call) {
        if (++calls_[method] > limit && limit > 0) {
            fail_("too-many-calls", std::string("It called ") + name + " more than " +
                                        std::to_string(limit) + " times, which is the limit.");
        }
        try {
            return make_call(*api_);
        } catch (const std::invalid_argument& error) {
            fail_("api-misused", std::string(name) + " refused the call: " + error.what());
            throw;
        } catch (const std::exception& error) {
            fail_("api-failed", std::string(name) + " threw: " + error.what());
            throw;
        }
    }

private:
    Fail fail_;
    std::vector<long long> calls_;
    std::optional<Api> api_;
};

} // namespace judge_runtime
