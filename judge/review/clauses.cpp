#include "review/clauses.h"

#include "base/text.h"
#include "lang/brace_functions.h"

#include <algorithm>
#include <unordered_set>

namespace judge {
namespace {

using Word = Clause::Word;
using NameSet = std::unordered_set<std::string_view>;

/// What can be added, left out or exchanged without changing what the code does.
bool says_nothing(const Token& token) {
    return is_one_of(token,
                     {"(",     ")",      ":",      "\\",     "!",       "not",      "if",  "elif",
                      "else",  "for",    "while",  "int",    "auto",    "var",      "std", "const",
                      "final", "static", "inline", "public", "private", "protected"});
}

/// A word that only ever follows a dot is a library's.
NameSet own_names(const std::vector<Token>& tokens, const Language& language) {
    NameSet names;
    for (size_t at = 0; at < tokens.size(); ++at) {
        const bool is_member =
            at >= 2 && tokens[at - 1] == "." && !is_one_of(tokens[at - 2], {"self", "this"});
        if (tokens[at].kind == Token::Kind::Word && !is_digit(tokens[at].text[0]) && !is_member) {
            names.insert(tokens[at].text);
        }
    }
    for (const std::string_view word : split(language.traits.fixed_words, ' ')) {
        names.erase(word);
    }
    return names;
}

/// Cuts a file's tokens into clauses.
class ClauseReader {
public:
    explicit ClauseReader(const CodeFile& file)
        : file_(file), tokens_(file.tokens()), names_(own_names(tokens_, *file.language)) {}

    std::vector<Clause> read() {
        while (at_ < tokens_.size()) {
            follow_lines();
            at_ += take_tokens();
        }
        end_clause();
        return std::move(clauses_);
    }

private:
    enum class Bracket { Head, Block, Other }; ///< a head is that of an `if` or a loop

    void follow_lines() {
        const char* const text = file_.text.data();
        const auto passed = std::count(text + counted_to_, text + tokens_[at_].offset, '\n');
        if (passed > 0 && file_.language->traits.lexical_rules.lines_end_statements &&
            open_.empty()) {
            end_clause();
        }
        line_ += passed;
        counted_to_ = tokens_[at_].offset;
    }

    /// Returns how many it took.
    size_t take_tokens() {
        const Token& token = tokens_[at_];
        if (spells(tokens_, at_, "&&") || spells(tokens_, at_, "||")) {
            end_clause();
            return 2;
        }
        if (is_one_of(token, {"this", "self"})) {
            if (spells(tokens_, at_ + 1, "->")) {
                return 3;
            }
            return spells(tokens_, at_ + 1, ".") || spells(tokens_, at_ + 1, ",") ? 2 : 1;
        }
        if (spells(tokens_, at_, "!=")) {
            add({"=", false}); // as if the condition had been turned round
        } else if (ends_clause(token)) {
            end_clause();
        } else if (token.kind == Token::Kind::Literal) {
            add({token.text.substr(1, token.text.size() - 2), false});
        } else if (!says_nothing(token)) {
            add({token.text, names_.contains(token.text)});
        }
        return 1;
    }

    Bracket bracket_after(const Token& previous) const {
        if (is_one_of(previous, {"if", "for", "while"})) {
            return Bracket::Head;
        }
        return tokens_[at_] == "{" && is_one_of(previous, {")", "else", "do"}) ? Bracket::Block
                                                                               : Bracket::Other;
    }

    /// Also keeps track of the brackets.
    bool ends_clause(const Token& token) {
        const bool has_lines = file_.language->traits.lexical_rules.lines_end_statements;
        if (is_one_of(token, {"(", "[", "{"})) {
            open_.push_back(has_lines || at_ == 0 ? Bracket::Other
                                                  : bracket_after(tokens_[at_ - 1]));
        } else if (is_one_of(token, {")", "]", "}"}) && !open_.empty()) {
            const bool closes_head = open_.back() == Bracket::Head;
            open_.pop_back();
            if (closes_head) {
                return true;
            }
        }
        if (is_one_of(token, {";", "{", "}", "and", "or"})) {
            return true;
        }
        return has_lines ? token == ":" && open_.empty()
                         : token == "," && !open_.empty() && open_.back() != Bracket::Other;
    }

    void add(Word word) {
        if (current_.words.empty()) {
            current_.first_line = line_;
        }
        current_.last_line = line_;
        current_.words.push_back(word);
    }

    void end_clause() {
        const auto is_import = [](std::string_view word) {
            return word == "import" || word == "from" || word == "package" || word == "using";
        };
        if (!current_.words.empty() && !is_import(current_.words[0].text)) {
            clauses_.push_back(current_);
        }
        current_.words.clear();
    }

    const CodeFile& file_;
    std::vector<Token> tokens_;
    NameSet names_;
    size_t at_ = 0;
    size_t line_ = 1;
    size_t counted_to_ = 0;
    std::vector<Bracket> open_;
    Clause current_{};
    std::vector<Clause> clauses_;
};

bool is_sign(const Word& word) {
    return word.text == "+" || word.text == "-";
}

void unify_counting(std::vector<Word>& words) {
    const Word assign{"=", false};
    const Word one{"1", false};
    if (words.size() > 2 && is_sign(words[0]) && words[1] == words[0]) {
        std::rotate(words.begin(), words.begin() + 2, words.end());
    }
    if (words.size() > 2 && is_sign(words.back()) && words[words.size() - 2] == words.back()) {
        words.back() = assign;
        words.push_back(one);
    }
    if (words.size() > 4 && words[1] == assign && words[2] == words[0] && is_sign(words[3])) {
        words.erase(words.begin() + 1, words.begin() + 3);
        words.insert(words.begin() + 2, assign);
    }
}

/// Empty unless the clause gives a value to a plain variable.
std::string_view variable_set_by(const std::vector<Word>& words) {
    const auto assign = std::ranges::find(words, "=", &Word::text);
    if (assign == words.begin() || assign + 1 >= words.end() || assign[1].text == "=") {
        return {};
    }
    const auto target = assign - (is_sign(assign[-1]) && assign - 1 != words.begin() ? 2 : 1);
    const bool is_member = target != words.begin() && target[-1].text == ".";
    return target->is_own_name && !is_member ? target->text : std::string_view();
}

void drop_idle_clauses(std::vector<Clause>& clauses) {
    NameSet read;
    for (const Clause& clause : clauses) {
        const std::string_view set = variable_set_by(clause.words);
        for (const Word& word : clause.words) {
            if (word.is_own_name && word.text != set) {
                read.insert(word.text);
            }
        }
    }
    std::erase_if(clauses, [&](const Clause& clause) {
        const std::string_view set = variable_set_by(clause.words);
        return !set.empty() && !read.contains(set);
    });
}

} // namespace

std::vector<Clause> clauses_of(const CodeFile& file) {
    std::vector<Clause> clauses = ClauseReader(file).read();
    for (Clause& clause : clauses) {
        unify_counting(clause.words);
    }
    drop_idle_clauses(clauses);
    return clauses;
}

} // namespace judge
