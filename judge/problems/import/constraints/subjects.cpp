#include "problems/import/constraints/subjects.h"

#include "base/text.h"
#include "problems/import/constraints/notation.h"

#include <algorithm>

namespace judge {
namespace {

const std::string item_nouns =
    "(values?|elements?|integers?|numbers?|digits?|strings?|characters?|letters?|words?|entries|"
    "items?|pairs?|tuples?|points?|positions?|coordinates?|locations?|edges?|queries|names?)";

std::string without_determiners(std::string_view phrase) {
    static const Pattern determiners("(?i)^((all|each|every|any|of|the|given|input|two) )+");
    return determiners.replace(phrase, "");
}

std::optional<std::vector<std::string>> paths_in(std::string_view phrase,
                                                 const KnownInputs& inputs) {
    static const Pattern tuple(R"([(\[](\w+(?:, ?\w+)+)[)\]](?: pairs)?(?: in \w+)?)");
    static const Pattern labelled(
        R"((?:(?:array|string|matrix|integer)s? )?(.+?)(?: array| combined| pairs| values)?)");
    if (const auto fields = tuple.match(phrase)) {
        return std::vector{join(listed_items((*fields)[1]), ", ")};
    }
    std::vector<std::string> paths;
    for (const std::string& item : listed_items(phrase)) {
        const auto parts = labelled.match(without_determiners(item));
        if (!parts || !(inputs.shape_of((*parts)[1]) || inputs.is_number((*parts)[1]))) {
            return std::nullopt;
        }
        paths.push_back((*parts)[1]);
    }
    return paths.empty() ? std::nullopt : std::optional(paths);
}

/// "all strings" and "the graph" name no parameter, but may fit only some.
std::vector<std::string> parameters_called(const std::string& noun, const KnownInputs& inputs) {
    static const Pattern graph("(?i)(graph|edges|input)");
    static const Pattern text("(?i)(string|word|character)s?");
    static const Pattern rows("(?i)points|queries|pairs|positions|coordinates|grid|matrix");
    static const Pattern list("(?i)array|values|elements|integers|numbers");
    if (graph.match(noun)) {
        return inputs.edge_lists();
    }
    const bool wants_text = text.match(noun).has_value();
    const size_t depth = rows.match(noun) ? 2 : 1;
    std::vector<std::string> found = inputs.lists();
    std::erase_if(found, [&](const std::string& name) {
        const ValueShape shape = *inputs.shape_of(name);
        return wants_text ? !shape.is_text() : shape.depth() != depth;
    });
    const bool is_clear = wants_text || (found.size() == 1 && (depth == 2 || list.match(noun)));
    return is_clear ? found : std::vector<std::string>{};
}

} // namespace

std::vector<std::string> listed_items(std::string_view phrase) {
    static const Pattern separator(R"(('.'|"[^"]*"|\[[^\]]*\])|( ?,? (?:and|or),? | ?, ?))");
    const std::string parted = separator.replace_each(
        phrase, [](const Pattern::Groups& groups) { return groups[2].empty() ? groups[1] : "\n"; });
    std::vector<std::string> items;
    for (const std::string_view item : split(parted, '\n')) {
        if (!trim(item).empty()) {
            items.emplace_back(trim(item));
        }
    }
    return items;
}

std::optional<Subjects> read_subjects(std::string_view phrase, const KnownInputs& inputs) {
    static const Pattern items_of("(?i)" + item_nouns + " (of |in )?(.+)");
    static const Pattern within(R"((.+) (?:in|of) (\w+))");
    if (contains(phrase, " or ")) {
        return std::nullopt;
    }
    const std::string plain = without_determiners(phrase);
    if (auto paths = paths_in(plain, inputs)) {
        return Subjects{std::move(*paths)};
    }
    if (const auto parts = items_of.match(plain)) {
        if (auto subjects = read_subjects((*parts)[3], inputs)) {
            subjects->item_noun = (*parts)[2].empty() ? "" : lowercase((*parts)[1]);
            return subjects;
        }
    }
    if (const auto parts = within.match(plain)) {
        auto paths = paths_in((*parts)[1], inputs);
        if (paths && inputs.is_method((*parts)[2])) {
            return Subjects{std::move(*paths), "", " for " + (*parts)[2]};
        }
        if (paths && inputs.row_of(paths->front()) && inputs.is_parameter((*parts)[2])) {
            return Subjects{std::move(*paths)};
        }
    }
    std::vector<std::string> called = parameters_called(plain, inputs);
    return called.empty() ? std::nullopt : std::optional(Subjects{std::move(called)});
}

} // namespace judge
