#pragma once

// A problem with a driver, as a solution and its runtime see it.
//
// Nodes travel in tables (model/nodes/nodes.h), one for each of `node_types`, and a node among the
// arguments or in the result is its number there, as an integer. A runtime is sent:
//
//   for each table   its rows, and a list of the nodes to report on whatever is returned
//   for an API       its inputs
//   the arguments    of the method; of a round trip's first method; of an iteration's constructor
//
// and sends back:
//
//   for a round trip through a string, that string
//   the result       for an iteration, the list of its items
//   for each table   a row for each node that can be reached from the result or from those to
//                    report on: its number, and then its fields. New nodes get the next numbers

#include "model/driver/driver.h"

namespace judge {

struct Calling {
    enum class Style {
        Once,      ///< the signature is a function
        RoundTrip, ///< a design class, whose second method gets what its first returned
        Iteration, ///< a design class, whose second method is called while its first returns true
    };

    Style style = Style::Once;
    bool on_one_object = false;
    std::vector<NodeType> node_types{};
    std::optional<Api> api{};
    /// Set if this method of the API gives the result, in place of the solution.
    std::optional<Method> result_method{};
    /// The type that the solution returns, with its nodes.
    Type result{};
    bool reports_string = false;
    /// False if the tables that a runtime sends back are always empty.
    bool reports_nodes = false;

    size_t table_of(const NodeType& type) const;
};

/// What a solution must declare. With a driver, its `calling` is set, and otherwise it is the same
/// signature. Throws InputError where the driver does not fit the inputs or the answer.
Signature solution_signature(const Signature& signature);

/// These two take a signature that has `calling`. Whether the solution gets the API as an argument;
/// otherwise it simply calls the API's methods.
bool takes_api(const Signature& solution);

/// The method or constructor whose arguments a runtime is sent.
const Method& first_member(const Signature& solution);

/// The class `Api` that a problem's own files define.
Signature api_signature(const Api& api, const Calling& calling);

/// What the rows that a runtime reports hold, for whoever reads them.
std::string report_caption(const NodeType& type);

/// With an integer in place of each node.
Type with_node_numbers(Type type);

} // namespace judge
