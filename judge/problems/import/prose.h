#pragma once

#include "base/pattern.h"
#include "problems/import/pasted_text.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

/// The sentences of a page, in lower case and without emphasis. Words of English are parted by one
/// space, and Chinese has none.
class Prose {
public:
    struct Sentence {
        std::string text;
        /// It explains an example, and so may speak of things other than the task.
        bool is_in_example;
    };

    explicit Prose(const std::vector<PastedText>& texts);

    const std::vector<Sentence>& sentences() const { return sentences_; }

    /// The first match in any sentence.
    std::optional<std::string> find(const Pattern& pattern) const;
    /// The same, outside the examples.
    std::optional<std::string> find_in_task(const Pattern& pattern) const;
    /// Whether a sentence starts as "boolean isEmpty() Returns…" does, and is not code.
    bool describes_method(const std::string& name) const;

private:
    void add_paragraph(std::string_view paragraph, bool is_in_example);

    std::vector<Sentence> sentences_;
};

} // namespace judge
