#pragma once

#include "review/own_code.h"

#include <string>
#include <vector>

namespace judge {

/// The start of an input or an answer, as the numbers, strings and truth values in it.
class ValueSample {
public:
    /// From text as the judge shows it, which may have been cut short with an ellipsis.
    explicit ValueSample(std::string_view shown);

    /// Whether code is unlikely to hold it for any other reason. 92 is, and 0 or 1000 is not.
    bool is_telling() const;

    const std::vector<std::string>& items() const { return items_; }

private:
    std::vector<std::string> items_;
};

ValueSample sample_of_input(const Signature& signature, std::string_view input);

/// The literals in some code, in their order.
class WrittenValues {
public:
    explicit WrittenValues(const std::vector<CodeFile>& files);

    /// Whether the code has the sample's values in a row. False for a sample that is not telling.
    bool holds(const ValueSample& sample) const;

    /// The most that stand together with only punctuation between them.
    size_t longest_table() const { return longest_table_; }

private:
    std::vector<std::string> items_;
    size_t longest_table_ = 0;
};

} // namespace judge
