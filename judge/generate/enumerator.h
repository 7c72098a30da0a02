#pragma once

#include "generate/chooser.h"

#include <vector>

namespace judge {

/// Goes through every combination of the simplest few values for each choice, an input at a time.
/// When none is left it starts again with longer lists and more values.
class Enumerator : public Chooser {
public:
    /// Where the arguments are all numbers, many more values of each are worth trying.
    explicit Enumerator(bool has_only_numbers) : has_only_numbers_(has_only_numbers) {}

    int64_t choose(const Choice& choice) override;
    bool tries_again() const override { return false; }
    size_t most_items() const override { return max_generated_items; }

    /// Moves to the next combination. False once there is none, however far it widens.
    bool advance();

private:
    struct Digit {
        uint64_t value;
        uint64_t last;
    };

    uint64_t most_values(const Choice& choice) const;

    bool has_only_numbers_;
    uint64_t level_ = 0;
    bool left_values_out_ = false; ///< at this level
    std::vector<Digit> digits_;
    size_t used_ = 0;
};

} // namespace judge
