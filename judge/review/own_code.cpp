#include "review/own_code.h"

#include "base/text.h"

#include <algorithm>
#include <map>

namespace judge {
namespace {

using Names = std::set<std::string, std::less<>>;

/// Which functions name which. Those of one name count as one.
class CallGraph {
public:
    CallGraph(const std::vector<CodeFile>& files, const std::vector<Outline>& outlines) {
        for (const Outline& outline : outlines) {
            for (const FunctionOutline* function : outline.all_functions()) {
                named_by_[function->name];
            }
        }
        for (size_t i = 0; i < files.size(); ++i) {
            add_file(files[i], outlines[i].all_functions());
        }
    }

    const std::map<std::string, Names, std::less<>>& functions() const { return named_by_; }

    /// The functions that are named by code outside any function.
    const Names& named_outside() const { return named_outside_; }

    /// These functions, and all that they lead to.
    Names reached_from(Names reached) const {
        std::vector<std::string> pending(reached.begin(), reached.end());
        while (!pending.empty()) {
            const Names& called = named_by_.at(pending.back());
            pending.pop_back();
            for (const std::string& name : called) {
                if (reached.insert(name).second) {
                    pending.push_back(name);
                }
            }
        }
        return reached;
    }

private:
    void add_file(const CodeFile& file, std::vector<const FunctionOutline*> functions) {
        std::ranges::sort(functions, {}, &FunctionOutline::begin);
        auto current = functions.begin();
        for (const Token& token : file.tokens()) {
            while (current != functions.end() && (*current)->end <= token.offset) {
                ++current;
            }
            if (named_by_.contains(token.text)) {
                const bool is_inside =
                    current != functions.end() && (*current)->begin <= token.offset;
                (is_inside ? named_by_[(*current)->name] : named_outside_).emplace(token.text);
            }
        }
    }

    std::map<std::string, Names, std::less<>> named_by_;
    Names named_outside_;
};

bool is_main_or_test(const FunctionOutline& function) {
    return function.name == "main" || function.name.starts_with("test") ||
           function.declaration.starts_with("@Test");
}

/// What nothing names may still run, as an operator does, so it counts as the problem's too.
Names functions_of_problem(const CallGraph& calls, const std::set<std::string>& own_methods,
                           const Names& other_entries) {
    const Names reached_by_others = calls.reached_from(other_entries);
    Names entries = calls.named_outside();
    for (const auto& [name, called] : calls.functions()) {
        if (own_methods.contains(name) || !reached_by_others.contains(name)) {
            entries.insert(name);
        }
    }
    return calls.reached_from(entries);
}

} // namespace

std::vector<CodeFile> without_other_work(std::vector<CodeFile> files,
                                         const std::set<std::string>& own_methods,
                                         const std::set<std::string>& other_methods) {
    std::vector<Outline> outlines;
    Names other_entries;
    for (CodeFile& file : files) {
        const Outline& outline = outlines.emplace_back(file.language->outline(file.text));
        for (const auto& [begin, end] : outline.main_blocks) {
            blank(file.text, begin, end);
        }
        for (const FunctionOutline* function : outline.all_functions()) {
            if (is_main_or_test(*function) || other_methods.contains(function->name)) {
                other_entries.insert(function->name);
            }
        }
    }
    if (other_entries.empty()) {
        return files;
    }
    const Names own = functions_of_problem(CallGraph(files, outlines), own_methods, other_entries);
    for (size_t i = 0; i < files.size(); ++i) {
        for (const FunctionOutline* function : outlines[i].all_functions()) {
            if (!own.contains(function->name)) {
                blank(files[i].text, function->begin, function->end);
            }
        }
    }
    return files;
}

bool is_same_code(const CodeFile& a, const CodeFile& b) {
    const std::vector<Token> of_b = b.tokens();
    // Searching the text first spares most files the rest.
    return std::ranges::all_of(of_b,
                               [&](const Token& token) { return contains(a.text, token.text); }) &&
           std::ranges::equal(a.tokens(), of_b, {}, &Token::text, &Token::text);
}

} // namespace judge
