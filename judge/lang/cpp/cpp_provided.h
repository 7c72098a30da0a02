#pragma once

// The C++ for what lang/provided.h describes.

#include "lang/provided.h"

#include <string>
#include <vector>

namespace judge {

struct ProvidedClass {
    std::string name;
    std::string definition;
};

/// Those that the signature needs, without its API.
std::vector<ProvidedClass> cpp_provided_classes(const Signature& solution);

/// The API as a solution sees it, with its declarations alone. Empty without one.
std::string cpp_api_declarations(const Signature& solution);

/// All of the API. `own_source` is the problem's file for it, unless it comes with the judge.
std::string cpp_api(const Signature& solution, const std::string& own_source);

/// The type of the object that calls of the API go to.
std::string cpp_api_session(const Api& api);

/// The runtime's headers that the code for a driver includes.
std::vector<std::string> cpp_driver_headers(const Signature& solution);

} // namespace judge
