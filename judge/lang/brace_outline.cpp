#include "lang/brace_outline.h"

#include "base/text.h"

#include <algorithm>

namespace judge {
namespace {

class BraceReader {
public:
    explicit BraceReader(std::vector<Token> tokens) : tokens_(std::move(tokens)) {
        read_scope(0, tokens_.size(), {});
    }

    Outline outline;

private:
    struct Scope {
        std::string prefix{};          ///< such as "outer::inner::"
        std::optional<size_t> owner{}; ///< its place in `outline.classes`, if it is a class
        size_t depth = 0;
        std::string_view access{}; ///< the last label, such as "public"
    };

    /// The `(` of the parameters, if the tokens in [first, stop) declare a function.
    std::optional<size_t> parameter_list(size_t first, size_t stop) const {
        for (size_t i = first; i < stop && tokens_[i] != "="; ++i) {
            if (tokens_[i] != "(") {
                continue;
            }
            const bool decoration = i == first || tokens_[i - 1].text.starts_with("__") ||
                                    tokens_[i - 1] == "alignas" || tokens_[i - 1] == "decltype" ||
                                    (i > first + 1 && tokens_[i - 2] == "@");
            if (!decoration) {
                return tokens_[i - 1].kind == Token::Kind::Word ? std::optional(i) : std::nullopt;
            }
            i = closing_bracket(tokens_, i);
        }
        return std::nullopt;
    }

    ParameterOutline read_parameter(ParameterTokens range) const {
        auto [first, stop] = range;
        std::string brackets; // as in `int nums[]`
        while (stop >= first + 4 && tokens_[stop - 1] == "]" && tokens_[stop - 2] == "[") {
            brackets += "[]";
            stop -= 2;
        }
        const bool has_name = stop > first && tokens_[stop - 1].kind == Token::Kind::Word;
        ParameterOutline parameter{has_name ? std::string(tokens_[stop - 1].text) : "",
                                   spell_tokens(tokens_, first, has_name ? stop - 1 : stop) +
                                       brackets};
        parameter.type = replace_all(parameter.type, "...", "[]"); // as in Java's `int... nums`
        parameter.has_default = tokens_[range.stop] == "=";
        for (size_t i = first; i < stop; ++i) {
            parameter.is_generic |= tokens_[i] == "auto";
        }
        return parameter;
    }

    /// All that stands before the name, without `[[attributes]]`; or what follows a `->`.
    std::string result_type(size_t first, size_t open, size_t last) const {
        size_t stop = closing_bracket(tokens_, open) + 1;
        std::optional<size_t> after_arrow;
        for (; stop < last && tokens_[stop] != "{"; ++stop) {
            if (!after_arrow && tokens_[stop - 1] == "-" && tokens_[stop] == ">") {
                after_arrow = stop + 1;
            }
        }
        while (first < open && tokens_[first] == "[") {
            first = closing_bracket(tokens_, first) + 1;
        }
        const std::string before_name = spell_tokens(tokens_, first, open - 1);
        return after_arrow && before_name.ends_with("auto")
                   ? spell_tokens(tokens_, *after_arrow, stop)
                   : before_name;
    }

    /// Reads the function in [first, last], whose parameters begin at `open`.
    void read_function(size_t first, size_t open, size_t last, bool has_body, const Scope& scope) {
        const bool is_member_defined_outside = open >= first + 2 && tokens_[open - 2] == ":";
        if (is_member_defined_outside) {
            return;
        }
        FunctionOutline function{
            .name = std::string(tokens_[open - 1].text),
            .declaration = spell_tokens(tokens_, first, closing_bracket(tokens_, open) + 1),
            .begin = tokens_[first].offset,
            .end = tokens_[last].end(),
            .has_body = has_body,
            .result_type = result_type(first, open, last)};
        function.is_private = scope.access == "private" || scope.access == "protected" ||
                              contains(function.result_type, "private ");
        function.is_said_public =
            scope.access == "public" || contains(function.result_type, "public ");
        for (const ParameterTokens range : split_parameters(tokens_, open)) {
            function.parameters.push_back(read_parameter(range));
        }
        if (!scope.owner) {
            outline.functions.push_back(std::move(function));
            return;
        }
        ClassOutline& owner = outline.classes[*scope.owner];
        function.is_constructor =
            function.name == owner.name && !function.result_type.ends_with('~');
        owner.methods.push_back(std::move(function));
    }

    /// In the part [first, stop) of a class's head that follows its name.
    std::string first_base(size_t first, size_t stop) const {
        size_t at = first;
        while (at < stop && tokens_[at] != ":" && tokens_[at] != "extends") {
            at = (tokens_[at] == "<" ? closing_bracket(tokens_, at) : at) + 1;
        }
        std::string base;
        for (++at;
             at < stop && tokens_[at] != "," && tokens_[at] != "<" && tokens_[at] != "implements";
             ++at) {
            base = tokens_[at].text; // after any access or namespace
        }
        return base;
    }

    /// Reads a class or namespace whose head is [first, open), if that is what it is.
    void read_block(size_t first, size_t open, size_t close, const Scope& outer) {
        for (size_t i = first; i < open && tokens_[i] != "=" && tokens_[i] != "enum"; ++i) {
            if (tokens_[i] == "<") {
                i = closing_bracket(tokens_, i);
            } else if (tokens_[i] == "namespace" || tokens_[i] == "extern") {
                const bool named = tokens_[i] == "namespace" && i + 1 < open;
                const std::string name = named ? spell_tokens(tokens_, i + 1, open) + "::" : "";
                read_scope(open + 1, close, {outer.prefix + name, std::nullopt, outer.depth + 1});
                return;
            } else if ((tokens_[i] == "class" || tokens_[i] == "struct") && i + 1 < open) {
                const std::string name(tokens_[i + 1].text);
                outline.classes.push_back({name, outer.prefix + name, tokens_[first].offset,
                                           tokens_[close].end(), first_base(i + 2, open)});
                read_scope(
                    open + 1, close,
                    {outer.prefix + name + "::", outline.classes.size() - 1, outer.depth + 1});
                return;
            } else if (tokens_[i] == "interface" && i + 2 == open) {
                const std::string name(tokens_[i + 1].text);
                outline.interfaces.push_back(
                    {name, outer.prefix + name, tokens_[first].offset, tokens_[close].end(), ""});
                return;
            }
        }
    }

    /// Reads each declaration in [first, stop).
    void read_scope(size_t first, size_t stop, Scope scope) {
        for (size_t i = first; i < stop && scope.depth < max_nesting; ++i) {
            const Token& token = tokens_[i];
            if (token == "(") {
                i = closing_bracket(tokens_, i);
            } else if (token == ":" && i == first + 1) {
                scope.access = tokens_[first].text;
                first = i + 1;
            } else if (token == ";" || token == "{" || token == "}") {
                const size_t last = token == "{" ? closing_bracket(tokens_, i) : i;
                if (const auto open = parameter_list(first, i)) {
                    read_function(first, *open, last, token == "{", scope);
                } else if (token == "{") {
                    read_block(first, i, last, scope);
                }
                i = last;
                first = last + 1;
            }
        }
    }

    std::vector<Token> tokens_;
};

} // namespace

bool opens_class_with_brace(std::string_view text) {
    std::string_view line = trim(first_line(text));
    while (line.starts_with("public ") || line.starts_with("final ") ||
           line.starts_with("static ")) {
        line = trim(after(line, " "));
    }
    if (!line.starts_with("class ") && !line.starts_with("struct ")) {
        return false;
    }
    return contains(line, "{") || trim(first_line(after(text, "\n"))).starts_with('{');
}

Outline outline_by_braces(std::string_view source, const LexicalRules& rules) {
    return BraceReader(code_tokens(source, rules)).outline;
}

} // namespace judge
