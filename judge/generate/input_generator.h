#pragma once

#include "generate/enumerator.h"
#include "generate/plan.h"
#include "generate/random_chooser.h"
#include "model/problem.h"

#include <set>

namespace judge {

/// Makes inputs that satisfy a problem's constraints. Each is encoded, has passed the constraints'
/// own check, and depends only on the problem and on what was asked for.
class InputGenerator {
public:
    /// `problem` must outlive it. Throws InputError, naming the lines, if they contradict each
    /// other or it finds nothing that satisfies them and the problem has no generator of its own.
    explicit InputGenerator(const Problem& problem);

    const Constraints& constraints() const { return constraints_; }

    /// The lengths and values that no line limits, such as "nums[i]". It keeps them within the
    /// range of the stored cases.
    std::vector<std::string> gaps() const { return {gaps_.begin(), gaps_.end()}; }

    /// The greatest length that it makes; where there are no long lists, the greatest number.
    int64_t largest_size() const;
    /// Whether the constraints, and not the stored cases, set that.
    bool limits_size() const;
    /// The size of any input, by the same measure.
    int64_t size_of(std::string_view input) const;
    /// The measures of which that is the greatest: one for each number, and each depth of list.
    std::vector<int64_t> sizes_of(std::string_view input) const;
    /// "nums.length = 1,000, k = 3"
    std::string describe_size(std::string_view input) const;

    /// Nothing if that seed led to no input. Under an exact scale it tries smaller sizes first.
    std::optional<std::string> random(Scale scale, uint64_t seed);

    /// A stored case, changed a little.
    std::optional<std::string> near_example(uint64_t seed);

    /// The valid input that is most like `wanted`, which need not be valid.
    std::optional<Arguments> nearest(const Arguments& wanted, uint64_t seed);

    struct Smallest {
        std::vector<std::string> inputs;
        bool are_all; ///< the constraints allow no others
    };
    /// Up to about `count` of the simplest inputs, the simplest first.
    Smallest smallest(size_t count);

private:
    std::optional<Arguments> build_valid(Chooser& chooser, const Arguments* wanted);
    bool has_only_numbers() const;
    [[noreturn]] void refuse(const Problem& problem) const;

    Constraints constraints_;
    std::vector<Arguments> examples_;
    Plan plan_;
    std::set<std::string> gaps_;
};

} // namespace judge
