#include "review/fingerprints.h"

#include "base/hash.h"
#include "review/clauses.h"

#include <algorithm>
#include <array>

namespace judge {
namespace {

/// How far apart two clauses may be for their sharing a name to count. It covers most solutions
/// whole, and keeps the cost of a long file in proportion.
constexpr size_t reach = 60;
/// Of a longer clause, such as a table, only the start counts.
constexpr size_t max_words = 40;
/// Of a longer file too.
constexpr size_t max_clauses = 1000;

/// A clause in a form that is quick to compare.
struct Shape {
    /// Of its words, with each name replaced by its position in `names`.
    uint64_t hash = 0;
    std::vector<uint64_t> names; ///< their hashes, in the order in which they first occur
};

uint64_t combined(uint64_t hash, uint64_t more) {
    const std::array<uint64_t, 2> both{hash, more};
    return hash64({reinterpret_cast<const char*>(both.data()), sizeof both});
}

/// `a = a + b` has the shape of `x = x + y`, and not that of `x = y + z`.
Shape shape_of(const Clause& clause) {
    Shape shape;
    for (size_t i = 0; i < std::min(clause.words.size(), max_words); ++i) {
        uint64_t code = hash64(clause.words[i].text);
        if (clause.words[i].is_own_name) {
            if (std::ranges::count(shape.names, code) == 0) {
                shape.names.push_back(code);
            }
            code = std::ranges::find(shape.names, code) - shape.names.begin();
        }
        shape.hash = combined(shape.hash, code);
    }
    return shape;
}

/// Of the two shapes and of which of their names are the same, whichever comes first. Nothing if
/// they share no name.
std::optional<uint64_t> link_between(const Shape& a, const Shape& b) {
    std::optional<uint64_t> link;
    for (size_t i = 0; i < a.names.size(); ++i) {
        for (size_t j = 0; j < b.names.size(); ++j) {
            if (a.names[i] == b.names[j]) {
                const auto [low, high] = std::minmax({a.hash + i, b.hash + j});
                link = link.value_or(0) + combined(low, high);
            }
        }
    }
    return link;
}

/// Calls `take` with each fingerprint and the clauses that it is of.
template <class Take> void for_each_fingerprint(const std::vector<Clause>& clauses, Take take) {
    std::vector<Shape> shapes;
    for (size_t i = 0; i < std::min(clauses.size(), max_clauses); ++i) {
        shapes.push_back(shape_of(clauses[i]));
    }
    for (size_t a = 0; a < shapes.size(); ++a) {
        take(static_cast<Fingerprint>(shapes[a].hash), clauses[a], clauses[a]);
        for (size_t b = a + 1; b < std::min(shapes.size(), a + 1 + reach); ++b) {
            if (const std::optional<uint64_t> link = link_between(shapes[a], shapes[b])) {
                take(static_cast<Fingerprint>(*link), clauses[a], clauses[b]);
            }
        }
    }
}

} // namespace

std::vector<Fingerprint> fingerprints_of(const CodeFile& file) {
    std::vector<Fingerprint> prints;
    for_each_fingerprint(clauses_of(file), [&](Fingerprint print, const Clause&, const Clause&) {
        prints.push_back(print);
    });
    std::ranges::sort(prints);
    return {prints.begin(), std::unique(prints.begin(), prints.end())};
}

std::set<size_t> lines_with(const CodeFile& file,
                            const std::function<bool(Fingerprint)>& is_picked) {
    std::set<size_t> lines;
    for_each_fingerprint(
        clauses_of(file), [&](Fingerprint print, const Clause& a, const Clause& b) {
            if (is_picked(print)) {
                lines.insert({a.first_line, a.last_line, b.first_line, b.last_line});
            }
        });
    return lines;
}

} // namespace judge
