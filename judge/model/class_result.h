#pragma once

#include "model/grades.h"

#include <array>
#include <set>
#include <string>
#include <vector>

namespace judge {

/// A student's file, as plain text.
struct Listing {
    std::string name;
    std::string text;
    std::set<size_t> marked_lines{};
};

struct SimilarPair {
    std::array<size_t, 2> students; ///< by their position in the class
    double score;                   ///< from 0 to 1
    /// Their code, with what they share marked. Only the most alike pairs have it.
    std::vector<Listing> listings{};
};

struct Similarities {
    std::vector<SimilarPair> pairs{}; ///< the most alike first
    /// Students with one and the same program, who are too many for it to count as unusual.
    std::vector<std::vector<size_t>> large_groups{};
};

/// The accepted solutions to one problem in one language.
struct Leaderboard {
    std::string language;         ///< its name, such as "C++"
    std::vector<size_t> students; ///< by their position in the class; the fastest first
    /// A comparison of the leaders, side by side. Its variants are named by student.
    std::optional<Ranking> comparison{};
};

/// What is known of one problem across the class.
struct ProblemOverview {
    std::vector<Leaderboard> leaderboards{};
    Similarities similarities{};
};

struct ClassResult {
    std::string title;
    std::vector<StudentResult> students;   ///< at least one
    std::vector<ProblemOverview> problems; ///< in the assignment's order
};

} // namespace judge
