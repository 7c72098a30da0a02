#pragma once

// Which LMS a download is from. That is decided for the download as a whole, since one name alone
// can look like an LMS's by chance.

#include "grading/collect/lms_names.h"

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

enum class Layout { Canvas, CanvasQuiz, Moodle, Blackboard, Brightspace, Plain, Served };

inline bool is_of_canvas(Layout layout) {
    return layout == Layout::Canvas || layout == Layout::CanvasQuiz;
}

struct LayoutName {
    Layout layout;
    std::string option;      ///< for --layout
    std::string description; ///< "a Canvas download"
};

/// Every layout but Served, which is known by its database and not by any names.
const std::vector<LayoutName>& layout_names();
const LayoutName& name_of(Layout layout);

/// What is known besides the names.
struct LayoutHints {
    std::optional<Layout> chosen{};
    std::set<std::string> canvas_ids{}; ///< from the gradebook
};

struct NamesRead {
    Layout layout = Layout::Plain;
    /// For those names that are in the layout's form.
    std::map<std::string, UploadName> uploads{};
    /// Why names that look like Canvas's were not taken for that. Else empty.
    std::string why_not_canvas{};
};

/// The position of a problem that the file or folder of that name holds a solution to.
using ProblemInUpload = std::function<std::optional<size_t>(const std::string&)>;

/// `names` are those at the top level of the download.
NamesRead read_names(const std::set<std::string>& names, const LayoutHints& hints,
                     const ProblemInUpload& problem_in);

} // namespace judge
