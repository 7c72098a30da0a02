#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

enum class Colour { Plain, Good, Bad, Caution, Dim, Bold };

/// What the reader's terminal can show.
struct Terminal {
    bool colour = false;
    size_t width = 100;
    size_t max_lines = SIZE_MAX; ///< for a report

    /// `text` made inert, and coloured if that is wanted.
    std::string paint(std::string_view text, Colour how = Colour::Plain) const;
};

/// Rows of text, to be shown with their columns aligned.
class Table {
public:
    struct Cell {
        std::string text;
        Colour colour = Colour::Plain;
    };

    /// A heading that starts with '>' has its column aligned to the right. An empty column is left
    /// out.
    explicit Table(const std::vector<std::string>& headings);

    void add(std::vector<Cell> row);

    size_t width() const;

    /// The last column is cut to fit the terminal.
    std::string text(const Terminal& terminal) const;
    std::string markdown() const;
    /// The rows of a `<table>`.
    std::string html() const;

private:
    std::vector<size_t> column_widths() const;

    std::vector<bool> right_aligned_;
    std::vector<std::vector<Cell>> rows_;
};

} // namespace judge
