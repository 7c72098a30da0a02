#pragma once

#include "lang/cpp/includes.h"
#include "lang/cpp/node_classes.h"
#include "lang/outline.h"

#include <string>
#include <vector>

namespace judge {

/// One way to put a solution before the compiler.
struct Arrangement {
    /// The precompiled header that comes first; empty for none.
    std::string prelude;
    /// Add the classes of nodes even if the file seems to define them, as it may under an #ifdef.
    bool with_all_nodes = false;
    /// Put a class around methods that have none.
    bool wrapped = false;
};

/// A solution made ready to compile: its headers staged, its `main` blanked, its class found.
class Unit {
public:
    /// `api` is the code of the problem's hidden API, if it has one.
    Unit(const Source& source, std::string text, const Signature& signature, std::string api,
         Instrument wanted);

    /// What is worth trying, the most likely first.
    std::vector<Arrangement> arrangements() const;

    /// Writes the files, and returns the name of the one to compile.
    std::string write(const fs::path& folder, const Arrangement& arrangement,
                      bool with_binding) const;

    /// The node classes that must come before the solution.
    std::vector<NodeClass> missing_nodes(const Arrangement& arrangement) const;

    /// What else must, of the things that lang/provided.h describes.
    std::string provided(const Arrangement& arrangement) const;

    /// The solution's own text, in a class if that needs one, and the name of its class.
    std::string body(const Arrangement& arrangement) const;
    std::string class_name(const Arrangement& arrangement) const;

    /// For the solution's macros, such as `#define int long long`, that would change the judge's
    /// code.
    std::string undefine_macros_in(const std::string& own_code) const;

    /// All that the compiler's output depends on.
    std::string digest() const;

    Staging staging;
    Outline outline; ///< of the solution's own file
    std::vector<std::string> notes;
    Instrument instrument;
    std::vector<Counter> counters;

private:
    std::string main_file(const Arrangement& arrangement, bool with_binding) const;

    Signature signature_;
    std::string api_;
    std::string class_name_;
    std::vector<std::string> defined_nodes_;
};

} // namespace judge
