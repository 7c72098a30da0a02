#pragma once

#include "lang/language.h"
#include "model/driver/driver.h"
#include "problems/import/driver/given_classes.h"
#include "problems/import/examples.h"
#include "problems/import/prose.h"

#include <optional>

namespace judge {

/// Stands for a type that the code does not give, until the examples do.
inline const Type unstated_type{Type::Kind::Tuple};

struct Starter {
    Signature signature;
    const Language* language; ///< null if the signature came from `metaData`
    std::string place{};      ///< "file:line"
    bool is_bare = false;     ///< a function outside any class
    /// Its `metaData` says that the signature may not be the real one.
    bool is_manual = false;
    /// For a round trip: the method that undoes the signature's.
    std::string undone_by{};
    /// For an iterator whose examples are no sequences of calls: its `hasNext`. The signature then
    /// has the constructor's parameters, and returns a list.
    std::string while_method{};
    std::optional<Api> api{};
    /// A warning, if another method would have fitted as well.
    std::optional<std::string> doubt{};
};

/// What else is known of the page, which helps to tell the class and the method from their helpers.
struct PageFacts {
    const std::vector<PastedExample>& examples;
    const Prose& prose;
    const GivenClasses& classes;
};

/// The signature that starter code, a finished solution or `metaData` in the text gives. Throws
/// InputError.
std::optional<Starter> find_starter(const PastedText& pasted, const PageFacts& page);

} // namespace judge
