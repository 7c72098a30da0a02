#pragma once

// The classes and functions that a page says a solution is given. Starter code describes them in
// comments, which no compiler has checked, so they are read line by line and loosely.

#include "model/signature.h"
#include "problems/import/pasted_text.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// A field or a parameter. Its type is as the page spells it, and empty if it does not say.
struct SpeltVariable {
    std::string name;
    std::string type;
};

struct SpeltMethod {
    std::string name;
    std::vector<SpeltVariable> params;
    std::string result;
};

struct GivenClass {
    std::string name;
    std::vector<SpeltVariable> fields{};
    std::vector<SpeltMethod> methods{};
};

class GivenClasses {
public:
    explicit GivenClasses(const std::vector<PastedText>& texts);

    /// The first definition of that name that has any member. Null if there is none.
    const GivenClass* find(const std::string& name) const;
    const GivenClass* find_with_method(const std::string& name) const;

    /// The first declaration of that name outside any class.
    const SpeltMethod* find_function(const std::string& name) const;

    /// As a problem file writes that class of nodes: by its definition, or else by the links that
    /// the code and the statement speak of. Nothing if it seems to be no such class. Throws
    /// InputError for one that cannot be judged.
    std::optional<std::string> node_spelling(const std::string& name) const;

    /// All that was pasted, without markup.
    const std::string& text() const { return text_; }

private:
    std::optional<std::string> fields_by_use() const;

    std::string text_;
    std::vector<GivenClass> classes_;
    std::vector<SpeltMethod> functions_;
};

} // namespace judge
