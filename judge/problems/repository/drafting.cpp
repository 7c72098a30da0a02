#include "problems/repository/drafting.h"

#include "base/text.h"
#include "lang/submitted_part.h"
#include "problems/import/draft.h"
#include "problems/import/html_text.h"
#include "problems/new_problem_file.h"
#include "problems/problem_file.h"
#include "problems/repository/old_notation.h"
#include "problems/stubs.h"

#include <algorithm>
#include <set>

namespace judge {
namespace {

/// Past these, more solutions are unlikely to give another signature.
constexpr size_t max_solutions_tried = 6;

std::string without_comments(const std::string& text, const LexicalRules& rules) {
    std::string code = text;
    for (const Token& token : tokenize(text, rules)) {
        if (token.kind == Token::Kind::Comment) {
            blank(code, token.offset, token.end());
        }
    }
    return code;
}

/// What to draft from, the likeliest first. A solution's comments, its `main` and leetgo's
/// testcases.txt are the user's own, and may hold what cannot be read.
std::vector<std::vector<PastedText>> readings_with(const Statement& statement,
                                                   const SolutionFile& solution) {
    const LexicalRules& rules = solution.language->traits.lexical_rules;
    const PastedText whole{solution.path.string(), with_wrapped_lines_joined(solution.text)};
    const PastedText code{whole.name, submitted_part(whole.text, rules).value_or(whole.text)};
    const std::vector<PastedText>& pages = statement.pages;
    if (pages.empty()) {
        return {{code}, {{code.name, replace_all(code.text, "@lcpr case=", "")}}, {whole}};
    }
    const PastedText bare{code.name, without_comments(code.text, rules)};
    if (pages.size() == 1) {
        return {{pages[0], code}, {pages[0], bare}, {pages[0], whole}};
    }
    return {{pages[0], pages[1], code}, {pages[0], code}, {pages[0], bare}, {pages[1], bare}};
}

/// The statement is the first of the texts.
std::vector<PastedText> with_modern_statement(std::vector<PastedText> texts, bool is_page) {
    std::string visible;
    for (const Line& line : is_page ? visible_lines(texts[0].text) : std::vector<Line>{}) {
        visible += line.text + "\n";
    }
    texts[0].text = with_modern_examples(is_page ? visible : texts[0].text);
    return texts;
}

/// Pages have non-breaking spaces where the strings of their examples have plain ones.
std::vector<PastedText> with_plain_spaces(std::vector<PastedText> texts) {
    for (PastedText& pasted : texts) {
        pasted.text = replace_all(pasted.text, "\u00a0", " ");
    }
    return texts;
}

/// Whether every case has an answer, and no input has two.
bool has_sound_cases(const Problem& problem) {
    std::set<std::string_view> inputs;
    return std::ranges::all_of(problem.cases, [&](const Case& test) {
        return test.expected && inputs.insert(test.input).second;
    });
}

/// A page may ask for "all" of something and leave their order open. `new` then warns, but nobody
/// reads a warning for each of hundreds of problems. So the draft takes any order, as LeetCode
/// nearly always does there; or, if the page may speak of an order, it gets several answers.
void settle_open_order(Draft& draft) {
    if (!draft.open_order || draft.several_answers) {
        return;
    }
    if (draft.open_order->is_hinted_at) {
        draft.several_answers =
            R"(the order of the answer may be free, so several answers may be right. If it is, )"
            R"(set "compare" to "any-order". Either way, then remove "several_answers".)";
        return;
    }
    draft.problem.equality.mode = draft.open_order->freed;
    draft.warnings.emplace(
        draft.warnings.begin(),
        R"(the statement says nothing of order, so any passes. If it counts, set "compare" )"
        R"(to "exact".)");
}

/// The first reading with sound cases, or else the first that can be read. Throws the first error.
Draft draft_with_solution(const Statement& statement, const SolutionFile& solution) {
    std::optional<Draft> unsound;
    std::optional<std::string> first_error;
    const auto sound_draft = [&](const std::vector<PastedText>& texts) -> std::optional<Draft> {
        try {
            Draft draft = draft_problem(with_plain_spaces(texts));
            if (draft.problem.cases.empty()) {
                throw InputError(texts[0].name +
                                 ": there are no examples ('Input:', then 'Output:')");
            }
            if (has_sound_cases(draft.problem)) {
                return draft;
            }
            if (!unsound) {
                unsound = std::move(draft);
            }
        } catch (const InputError& error) {
            first_error = first_error.value_or(error.what());
        }
        return std::nullopt;
    };
    const auto readings = readings_with(statement, solution);
    for (const std::vector<PastedText>& reading : readings) {
        if (auto draft = sound_draft(reading)) {
            return std::move(*draft);
        }
    }
    if (auto draft = sound_draft(with_modern_statement(readings[0], !statement.pages.empty()))) {
        return std::move(*draft);
    }
    if (!unsound) {
        throw InputError(first_error.value_or(""));
    }
    return std::move(*unsound);
}

size_t solutions_that_fit(const Statement& statement, const Signature& signature) {
    return static_cast<size_t>(
        std::ranges::count_if(statement.solutions, [&](const SolutionFile* solution) {
            return solution->language->defines(solution->text, signature.identifying_method());
        }));
}

Draft best_draft(const Statement& statement) {
    std::vector<const SolutionFile*> solutions = statement.solutions;
    std::ranges::stable_sort(solutions, {}, [](const SolutionFile* solution) {
        return std::pair(!contains(solution->text, "class Solution"),
                         solution->language->traits.type_spellings.is_ambiguous);
    });
    solutions.resize(std::min(solutions.size(), max_solutions_tried));
    std::optional<Draft> best;
    size_t best_fits = 0;
    std::optional<std::string> first_error;
    for (const SolutionFile* solution : solutions) {
        try {
            Draft draft = draft_with_solution(statement, *solution);
            if (const size_t fits = solutions_that_fit(statement, draft.problem.signature);
                !best || fits > best_fits) {
                best = std::move(draft);
                best_fits = fits;
            }
        } catch (const InputError& error) {
            first_error = first_error.value_or(error.what());
        }
        if (2 * best_fits > statement.solutions.size()) {
            break;
        }
    }
    if (!best) {
        throw InputError(first_error.value_or(""));
    }
    return std::move(*best);
}

} // namespace

ImportedProblem draft_from(const Statement& statement) {
    Draft draft = best_draft(statement);
    settle_open_order(draft);
    Problem& problem = draft.problem;
    problem.title = statement.title.empty() ? statement.slugs.at(0) : statement.title;
    problem.number = statement.number;
    if (draft.several_answers) {
        draft.warnings.insert(draft.warnings.begin(), *draft.several_answers);
        problem.has_several_answers = true;
    }
    const auto lacks_answer = [](const Case& test) { return !test.expected; };
    if (!std::ranges::all_of(problem.cases, lacks_answer)) {
        std::erase_if(problem.cases, lacks_answer); // one of them would keep it from being judged
    }
    return {parse_problem(problem_file_text(problem), statement.place), std::move(draft.warnings)};
}

std::string ImportedProblem::file_text(const std::string& slug) const {
    Problem named = problem;
    named.slug = slug;
    name_api_after_slug(named);
    return problem_file_text(named);
}

} // namespace judge
