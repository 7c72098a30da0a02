#pragma once

#include "model/signature.h"

#include <vector>

namespace judge {

/// A kind of value that C++ solutions get as a pointer to a class.
struct NodeClass {
    Type::Kind kind;
    const char* name;
    const char* header; ///< defines it for a solution that does not
    const char* codec;  ///< a template in judge_driver.h

    bool is_needed_by(const Signature& solution) const;
    /// The text of that definition.
    std::string definition() const;
};

std::vector<NodeClass> node_classes();

} // namespace judge
