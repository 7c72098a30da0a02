#pragma once

#include "base/error.h"
#include "base/files.h"
#include "model/doubt.h"
#include "model/driver/driver.h"
#include "model/signature.h"

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace judge {

enum class CompareMode { Exact, AnyOrder, AnyOrderNested, AnyOrderInner, Checker };

/// As written in a problem file.
inline const std::map<CompareMode, std::string> compare_mode_names = {
    {CompareMode::Exact, "exact"},
    {CompareMode::AnyOrder, "any-order"},
    {CompareMode::AnyOrderNested, "any-order-nested"},
    {CompareMode::AnyOrderInner, "any-order-inner"},
    {CompareMode::Checker, "checker"}};

/// What it takes for two answers to be the same.
struct Equality {
    CompareMode mode = CompareMode::Exact;
    double tolerance = 1e-5;
};

struct Limits {
    int64_t time_ms = 2000;
    int64_t memory_mb = 512;
};

constexpr int64_t max_time_ms = 86'400'000;
constexpr int64_t max_memory_mb = 1'048'576;

struct Case {
    enum class Origin { Stored, Typed, Generated };

    std::string name;
    std::string input; ///< encoded
    std::optional<std::string> expected{};
    /// Other answers that are right too.
    std::vector<std::string> also{};
    double points = 1;
    bool hidden = false;
    /// Shown to whoever fails it, even if it is hidden.
    std::string hint{};
    /// It is one of the page's own examples.
    bool is_example = false;
    /// Until it has an expected answer, it passes by answering within the limits.
    bool takes_any_answer = false;
    Origin origin = Origin::Stored;
    /// Unless it is stored: the options that give it, such as `--input` and its text.
    std::vector<std::string> options{};
    /// Why failing a generated input may prove nothing.
    std::vector<Doubt> doubts{};
};

struct Problem {
    fs::path path;
    std::string slug;
    std::string title;
    /// A file that says what to do, for `handout`.
    std::optional<fs::path> statement;
    /// The number of its page, by which a file such as `9.py` finds it.
    std::optional<int64_t> number;
    /// What messages call one item of the answer.
    std::string item_name = "item";
    Signature signature;
    Equality equality;
    std::optional<fs::path> checker;
    /// Without a checker, an answer that differs from another solution's may still be right.
    bool has_several_answers = false;
    /// What inputs it allows, as docs/constraints.md describes.
    std::vector<std::string> constraints;
    /// Its rules that those lines do not express.
    std::vector<std::string> unread;
    std::optional<fs::path> validator;
    std::optional<fs::path> generator;
    /// A trusted solution.
    std::optional<fs::path> reference;
    Limits limits;
    /// By language: its multiple of the time limit, where the problem sets one.
    std::map<std::string, double> time_factors;
    std::vector<Case> cases;
    /// What the user should know about how its files were read.
    std::vector<std::string> notes;

    bool can_check(const Case& test) const {
        return checker || test.expected || test.takes_any_answer || has_implied_answers(signature);
    }
};

/// Cases to run. Those of a problem are shared with it, not copied.
using CaseList = std::vector<std::shared_ptr<const Case>>;

/// A problem, and which cases to run.
struct ProblemCases {
    std::shared_ptr<const Problem> problem;
    CaseList cases;
};

} // namespace judge
