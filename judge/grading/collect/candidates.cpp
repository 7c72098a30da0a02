#include "grading/collect/candidates.h"

#include "base/encoding.h"
#include "base/text.h"
#include "base/unicode.h"
#include "lang/registry.h"
#include "review/own_code.h"

#include <algorithm>

namespace judge {

fs::path first_name_of(const SubmittedFile& file) {
    return file.upload > 0 ? fs::path(without_upload_suffix(file.name)) : file.name;
}

bool is_header(const fs::path& name) {
    return language_of(name) == nullptr && is_source_file(name);
}

const Language* language_of_submitted(const SubmittedFile& file, const std::string& bytes) {
    const Language* const language = language_of_solution(first_name_of(file));
    return language == nullptr && has_extension(file.name, {".txt"})
               ? language_of_code(decode_text(bytes).text)
               : language;
}

CandidateFinder::CandidateFinder(const Assignment& assignment) {
    for (const AssignedProblem& assigned : assignment.problems) {
        const Signature& signature = assigned.problem->signature;
        Wanted wanted{assigned.problem->slug, solution_signature(signature), {}};
        for (const Language* language : languages()) {
            wanted.starters[language] = language->starter(signature);
        }
        wanted_.push_back(std::move(wanted));
    }
}

/// The problem that a file claims to be for: by its comment, or else by a design problem's class or
/// a slug in its path. The longest slug wins, since "n-queens-ii" holds "n-queens" too.
std::optional<size_t> CandidateFinder::labelled_problem(const SubmittedFile& file,
                                                        const Language& language,
                                                        const std::string& text) const {
    const auto directive =
        contains(text, "judge:")
            ? find_directive({file.name, text, {}}, language.traits.lexical_rules, "problem")
            : std::nullopt;
    const std::string path = name_key(fs::path(file.name).replace_extension().string());
    std::optional<size_t> named;
    for (size_t i = 0; i < wanted_.size(); ++i) {
        const std::string& slug = wanted_[i].slug;
        if (directive && directive->word == slug) {
            return i;
        }
        const bool has_own_class =
            wanted_[i].solution.design() != nullptr && contains(text, "class " + name(i));
        if ((has_own_class || contains(path, name_key(slug))) &&
            (!named || slug.size() > wanted_[*named].slug.size())) {
            named = i;
        }
    }
    return named;
}

bool CandidateFinder::is_part_of_problem(const SubmittedFile& file) const {
    return std::ranges::any_of(wanted_, [&](const Wanted& wanted) {
        return contains("/" + file.name.string(), "/cases/" + wanted.slug + "/");
    });
}

Candidate::Fit CandidateFinder::fit_of(const Language& language, const std::string& text,
                                       size_t problem) const {
    if (!contains(text, method(problem)) || !language.defines(text, method(problem))) {
        return Candidate::Fit::HasNeither;
    }
    // Any solution may have a helper called `push`.
    const Signature& solution = wanted_[problem].solution;
    const auto is_defined = [&](const Method& one) { return language.defines(text, one.name); };
    if (solution.design() != nullptr && !language.outline(text).has_class(solution.class_name) &&
        !std::ranges::all_of(solution.methods(), is_defined)) {
        return Candidate::Fit::HasNeither;
    }
    const CodeFile starter{"", &language, wanted_[problem].starters.at(&language)};
    return is_same_code({"", &language, text}, starter) ? Candidate::Fit::IsStarter
                                                        : Candidate::Fit::HasMethod;
}

std::vector<std::optional<Candidate>> CandidateFinder::examine(const SubmittedFile& file,
                                                               const std::string& bytes) const {
    using enum Candidate::Fit;
    std::vector<std::optional<Candidate>> candidates(wanted_.size());
    const Language* const language = language_of_submitted(file, bytes);
    if (language == nullptr || is_part_of_problem(file)) {
        return candidates;
    }
    const std::string text = language->text_of(bytes);
    const std::optional<size_t> labelled =
        wanted_.size() == 1 ? 0 : labelled_problem(file, *language, text);
    std::vector<Candidate::Fit> fits;
    fits.reserve(wanted_.size());
    for (size_t i = 0; i < wanted_.size(); ++i) {
        fits.push_back(fit_of(*language, text, i));
    }
    const bool has_no_method = std::ranges::count(fits, HasNeither) == std::ssize(fits);
    const bool may_be_no_solution =
        is_header(file.name) || language_of_solution(first_name_of(file)) == nullptr;

    for (size_t i = 0; i < wanted_.size(); ++i) {
        Candidate candidate{&file, language, fits[i], Candidate::Label::None};
        if (labelled) {
            candidate.label =
                labelled == i ? Candidate::Label::ThisProblem : Candidate::Label::OtherProblem;
        }
        if (fits[i] == HasNeither && has_no_method &&
            find_near_miss(language->outline(text), method(i)) != nullptr) {
            candidate.fit = HasNearMiss;
        }
        // Where two problems have one method, only the label tells them apart.
        const bool is_namesakes = labelled && labelled != i && method(*labelled) == method(i);
        const bool is_meant = labelled == i && has_no_method && !may_be_no_solution;
        if (!is_namesakes && (candidate.fit != HasNeither || is_meant)) {
            candidates[i] = candidate;
        }
    }
    return candidates;
}

} // namespace judge
