#pragma once

#include "problems/import/pasted_code.h"
#include "problems/import/starter.h"

namespace judge {

/// Throws InputError, for a class of which the page tells nothing.
[[noreturn]] void refuse_class(const std::string& name);

/// Reads the methods that pasted code declares, with the types of a problem file.
class DeclarationReader {
public:
    /// `source` may have aliases for types.
    DeclarationReader(const PastedCode& code, std::string_view source, const PageFacts& page)
        : code_(code), source_(source.substr(0, max_source_bytes)), page_(page) {}

    /// Throws InputError for a type that cannot be judged.
    Method read(const FunctionOutline& function);

    /// The class of a parameter that is no value and no node, and so may be a hidden API.
    std::string api_class;
    bool takes_api_by_pointer = false;

private:
    Type read_type(std::string_view spelling, bool is_parameter);
    Type type_by_use(const std::string& name);
    void find_untyped_nodes(const FunctionOutline& function, Method& method) const;

    const PastedCode& code_;
    std::string_view source_;
    const PageFacts& page_;
};

} // namespace judge
