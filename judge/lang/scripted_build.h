#pragma once

// What the languages that bind a call while running, Python and Java, have in common.

#include "lang/language.h"
#include "lang/outline.h"
#include "lang/staging.h"
#include "sandbox/capture.h"

#include <functional>
#include <string>

namespace judge {

/// The fields of a node class, as the `@nodes` line below spells them.
std::vector<std::string> field_codes(const NodeType& type);

/// Builds a solution with a script of its runtime, or finds that done.
struct ScriptedBuild {
    std::string language;
    std::string toolchain_identity;
    const Signature& signature;
    const Staging& staging;
    /// The solution as the user wrote it, and its outline.
    std::string_view text;
    const Outline& outline;
    std::string class_name;
    /// The signature as this language spells it.
    std::string declarations;
    /// What else the script's output depends on.
    std::string script_argument{};
    /// More files for the script, by name: the code of what lang/provided.h describes.
    std::map<std::string, std::string> provided{};

    /// Returns the cache entry. `run_script` is given a folder that holds:
    ///
    ///   sources    a line for each staged file: its name, then what others call it
    ///   interface  the class; the in-place argument or -1, and 1 if it is cut to a prefix; the
    ///              constructor or "-"; then the methods. A method is its name, its result's type
    ///              and its parameters' types. A type is one of "vildbcsLT", for void, integer,
    ///              long, double, boolean, character, string, ListNode and TreeNode, after a '['
    ///              for each list around it. 'I' is an Iterator.
    ///
    /// With a driver (model/driver/calling.h), a node is 'N' and its class, the API is 'A', and
    /// these lines follow the methods:
    ///
    ///   @style     once, round_trip or iteration; 1 for one object; 1 to report the string; the
    ///              type of the result
    ///   @nodes     for each class: its name, then its fields as judge_nodes.py takes them
    ///   @api       the class that solutions see; "own" or "ready"; the method that gives the
    ///              result, or "-"; the types of its inputs
    ///
    /// The script prints its notes and exits with 0, or exits with 11 if the solution does not fit
    /// the interface. Else it prints errors and exits with 10; with 12 if a newer toolchain may
    /// accept them, or with 13 if a missing import may be their cause.
    fs::path run(const std::function<Captured(const fs::path&)>& run_script) const;
};

} // namespace judge
