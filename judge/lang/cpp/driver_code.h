#pragma once

#include "model/driver/calling.h"

#include <functional>
#include <string>

namespace judge {

/// Writes the C++ that calls a solution as model/driver/calling.h describes. A binding and a
/// standalone program share it, and differ in where values come from and where they go.
struct CppDriverCode {
    const Signature& solution;
    std::string class_name; ///< empty for a free function
    /// Starts the name of every variable.
    std::string prefix;
    /// An expression for the next value of a runtime's input.
    std::function<std::string(const Type&)> read;
    /// A statement that gives out the next value of the reply. It is told what that is.
    std::function<std::string(const Type&, const std::string& value, const std::string& meaning)>
        write;
    /// A statement that cuts a list to a length.
    std::function<std::string(const std::string& list, const std::string& length)> keep_prefix;
    /// A function that ends the program, given a failure's kind and its message.
    std::string fail;
    /// Statements around the making of the solution's objects.
    std::string before_constructor{};
    std::string after_constructor{};
    /// A statement that keeps work on a variable between the two that follow.
    std::function<std::string(const std::string&)> keep = [](const std::string&) { return ""; };
    std::string before_calls{};
    std::string after_calls{};

    /// What goes outside any function.
    std::string declarations() const;
    std::string calls() const;
    /// A reply is the result, and then the tables.
    std::string result() const;
    std::string tables() const;
};

} // namespace judge
