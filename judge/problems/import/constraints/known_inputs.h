#pragma once

#include "constraints/datum.h"
#include "model/problem.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// Lines of the constraint language.
using RuleLines = std::vector<std::string>;

/// The kind of a value, that of its items, and so on down to a number or a character.
struct ValueShape {
    std::vector<Type::Kind> kinds;

    size_t depth() const { return kinds.size() - 1; }
    bool is(Type::Kind kind) const { return kinds[0] == kind; }
    bool is_text() const { return kinds.back() == Type::Kind::Character; }
    bool is_nodes() const { return Type{kinds[0]}.is_nodes(); }
};

/// What is known of a problem's inputs while its page is read: their names and shapes, and the
/// examples, which tell a right reading from a wrong one.
class KnownInputs {
public:
    /// `problem` must outlive it.
    explicit KnownInputs(const Problem& problem);

    const Signature& signature() const { return problem_.signature; }
    const std::vector<std::string>& parameters() const { return parameters_; }
    bool is_parameter(const std::string& name) const;
    bool is_method(const std::string& name) const;

    /// The shape of a path such as `grid[i]`. Nothing unless it starts with a parameter or a field.
    std::optional<ValueShape> shape_of(std::string_view path) const;
    /// Of one of `lists()`.
    const ValueShape& shape_of_list(const std::string& name) const { return shapes_.at(name); }
    /// The parameters that are lists or strings.
    std::vector<std::string> lists() const;
    /// From `grid` to `grid[i][j]`, and from `root` to `root[i].val`.
    std::string each_value(const std::string& path) const;
    /// The one length that all rows of the examples have, if it is that of a pair or the like.
    std::optional<size_t> row_width(const std::string& list) const;
    /// The parameters whose rows could be the edges of a graph, the likeliest first.
    std::vector<std::string> edge_lists() const;

    /// Whether the line compiles, defines no name, and is true of every example.
    bool holds(const std::string& line) const;
    bool holds(const RuleLines& lines) const;
    /// The first that holds. An alternative may be several lines, parted by "; ".
    std::optional<RuleLines> first_that_holds(const std::vector<std::string>& alternatives) const;
    /// Whether it is a number that lines can speak of, such as `n + 1`.
    bool is_number(const std::string& expression) const;

    /// Lets later lines use the names that this one defines. False if it does not hold.
    bool define(const std::string& line);
    const RuleLines& definitions() const { return definitions_; }
    /// Whether lines may use the name.
    bool has_meaning(const std::string& name) const;
    /// The row that has this field, as in `edges[i]`.
    std::optional<std::string> row_of(const std::string& field) const;

private:
    bool holds_beside_definitions(const std::string& line) const;

    const Problem& problem_;
    std::vector<std::string> parameters_;
    std::map<std::string, ValueShape> shapes_;
    std::map<std::string, std::string> rows_of_fields_;
    std::set<std::string> defined_;
    RuleLines definitions_;
    std::vector<Arguments> examples_;
};

} // namespace judge
