#pragma once

#include "constraints/datum.h"
#include "model/signature.h"

namespace judge {

/// Which arguments a signature's inputs have. A design class has its constructor's, then the list
/// of the methods called, and then for each of their parameters a list with an item for each call.
class ArgumentLayout {
public:
    struct Argument {
        std::string name;
        /// Its own kind, that of its items, and so on down to a number.
        std::vector<Type::Kind> kinds;
        bool is_per_call = false;
        /// What is within its lists, if that is of the kind Node.
        std::optional<Type> nodes{};

        bool is_list(size_t depth) const { return depth + 1 < kinds.size(); }
    };

    /// `signature` must outlive it.
    explicit ArgumentLayout(const Signature& signature);

    static Argument describe(const std::string& name, const Type& type);
    static Datum decode(Value value);

    Arguments decode(std::string_view input) const;
    std::string encode(const Arguments& complete) const;
    /// Marks as absent what the method of each call does not take.
    void drop_unused(Arguments& complete) const;

    /// Whether the method at that position among the signature's takes that argument.
    bool takes(size_t method, size_t argument) const;

    const Signature& signature() const { return *signature_; }
    const std::vector<Argument>& arguments() const { return arguments_; }
    /// The position of the list of methods called; nothing for a function.
    std::optional<size_t> calls() const { return calls_; }

private:
    void add_method(const Method& method);

    const Signature* signature_;
    std::vector<Argument> arguments_;
    std::optional<size_t> calls_;
    std::vector<std::vector<size_t>> arguments_of_method_;
};

} // namespace judge
