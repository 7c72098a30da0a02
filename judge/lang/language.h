#pragma once

#include "lang/outline.h"
#include "lang/program.h"
#include "lang/provided.h"
#include "model/problem.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace judge {

struct BuildOptions {
    std::string compiler{}; ///< for C++; empty to take the best that is installed
    bool sanitize = false;
    /// Not together with `sanitize`.
    Instrument instrument = Instrument::None;
};

/// A line of `judge doctor`.
struct ToolStatus {
    std::string name;
    std::string found;    ///< empty if it is missing
    std::string advice{}; ///< what to do about it
};

/// How a language spells types, so that `judge new` can read them from starter code.
struct TypeSpellings {
    /// A type written around another, such as `vector<` and `>`.
    struct Wrapper {
        enum class Meaning { Array, List, Same };

        std::string open;
        std::string close;
        Meaning meaning;
    };

    /// Tokens that say nothing of the type, such as `const`.
    std::vector<std::string> ignored;
    /// Maps a type's spelling, without spaces, to its name in a problem file.
    std::map<std::string, std::string> names;
    std::vector<Wrapper> wrappers;
    /// It has one type for integer and long, and one for string and character.
    bool is_ambiguous = false;
};

/// All that the judge knows of a language. Each has a folder here, and a line in languages.def.
class Language {
public:
    struct Traits {
        std::string id;   ///< in reports and problem files: "cpp"
        std::string name; ///< for people: "C++"
        std::vector<std::string> extensions;
        /// Extensions of files that can hold a solution but seldom do, such as headers.
        std::vector<std::string> rare_extensions{};
        /// Extensions of other files that a solution may use.
        std::vector<std::string> companion_extensions{};
        LexicalRules lexical_rules;
        /// Its keywords and commonest library names, separated by spaces. Someone who disguises a
        /// copy cannot rename these.
        std::string fixed_words;
        TypeSpellings type_spellings;
        double time_factor = 1;
        bool has_sanitizers = false;
        /// Whether it can be built with `Instrument::Times`.
        bool has_line_times = false;
        /// Its `library` profile records cover all library work, and not only sorts and searches.
        bool counts_all_library_work = false;
        /// Its integers never overflow.
        bool has_unbounded_integers = false;
        /// For a language that compiles as it runs: how long to call a solution before timing it.
        double jit_warm_up_ms = 0;
        /// What the static initialisers of a solution that has none may seem to take.
        double idle_initialiser_ms = 0;
        /// How a method fails to change its argument in this language, and what to write instead.
        std::string in_place_advice{};
        /// The exception with which a problem's API refuses a call.
        std::string argument_error{};
    };

    explicit Language(Traits facts) : traits(std::move(facts)) {}
    virtual ~Language() = default;

    /// Throws CompileError where the source is at fault, and MissingTool.
    std::unique_ptr<Program> build(const Source& source, const Signature& signature,
                                   const BuildOptions& options) const;

    /// A file's bytes as plain text; see `normalise`.
    std::string text_of(std::string bytes) const;

    virtual Outline outline(std::string_view text) const = 0;

    /// Whether `text` seems to define a function or method of that name.
    virtual bool defines(std::string_view text, const std::string& name) const;

    /// Whether the first line of pasted text opens a class in this language. It looks no further
    /// than the first few KiB.
    virtual bool opens_class(std::string_view pasted) const = 0;

    /// A line for each method, as a solution would declare it.
    std::vector<std::string> declarations(const Signature& signature) const {
        return spell_declarations(solution_signature(signature));
    }

    /// Whether the problem has an API of its own, which is not written in this language.
    bool lacks_api_of(const Signature& signature) const;

    /// An empty solution with this signature, which compiles without the judge.
    std::string starter(const Signature& signature) const {
        return write_starter(solution_signature(signature));
    }

    /// A class whose methods all fail, saying `complaint`, until they are written. `comment` goes
    /// above it. A method that takes `actual` and `expected` first returns "" if they are equal.
    std::string unfinished_class(const Signature& signature, const std::string& comment,
                                 const std::string& complaint) const {
        return write_unfinished(solution_signature(signature), comment, complaint);
    }

    /// Changes whenever the tools that would build a solution do. Throws MissingTool.
    virtual std::string toolchain_identity(const BuildOptions& options) const = 0;

    /// The tools' version. Unlike the identity, it is the same on any machine that has them. Throws
    /// MissingTool.
    virtual std::string toolchain_version(const BuildOptions& options) const = 0;

    virtual std::vector<ToolStatus> inspect(const BuildOptions& options) const = 0;

    const Traits traits;

protected:
    /// The inside of a class: each declaration, followed by what `body` gives for its method.
    std::string members_with(const Signature& signature,
                             const std::function<std::string(const Method&)>& body) const;

    /// Whether its last two parameters are `actual` and `expected`, and can be told equal.
    static bool compares_with_expected(const Method& method);

    /// The problem's own file for its API in this language, normalised. Empty if it has none, or
    /// the API comes with the judge. Throws JudgeError if it is missing.
    std::string own_api_text(const Signature& solution) const;

private:
    // These all take a signature as `solution_signature` gives it.
    virtual std::vector<std::string> spell_declarations(const Signature& signature) const = 0;
    virtual std::string write_starter(const Signature& signature) const = 0;
    virtual std::string write_unfinished(const Signature& signature, const std::string& comment,
                                         const std::string& complaint) const = 0;

    /// Throws JudgeError unless the problem's own API builds, so that no solution is blamed for it.
    void require_sound_api(const Signature& solution, const BuildOptions& options) const;
    Source own_api_source(const Api& api) const;

    /// `text` is the source, normalised.
    virtual std::unique_ptr<Program> compile(const Source& source, std::string text,
                                             const Signature& signature,
                                             const BuildOptions& options) const = 0;
};

} // namespace judge
