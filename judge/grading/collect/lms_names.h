#pragma once

// How each LMS names the files in a download. Each reader takes one name at the top level.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

/// What the name of a file or a folder in a download says.
struct UploadName {
    std::string student; ///< or their group
    std::string id{};
    bool is_anonymous = false;
    bool late = false;
    std::string file{};  ///< the name that the student gave it; empty for a folder of theirs
    uint64_t upload = 0; ///< higher for a later file
    /// When the attempt was made, as YYYYMMDDhhmmss; 0 if the name does not say.
    uint64_t attempt = 0;
    bool is_receipt = false; ///< the LMS wrote it
};

/// `Full Name_ID_assignsubmission_file[_[filename]]`. A group has its own name and id there, and
/// the default group has no id.
std::optional<UploadName> read_moodle_name(std::string_view name);

/// `name_[LATE_]USER_ATTACHMENT_filename`, `[LATE_]anon_ID_[ATTACHMENT_]filename`, or for a typed
/// answer `name_[LATE_]USER_text.html`. A group's name may end in a number and a file's may begin
/// with one, so this gives every possible reading, from the shortest name on.
std::vector<UploadName> read_canvas_name(std::string_view name);

/// `nameUSER_question_QUESTION_ATTACHMENT_filename`. Where the name ends in digits, only
/// `known_ids` can tell where the id begins.
std::optional<UploadName> read_canvas_quiz_name(std::string_view name,
                                                const std::set<std::string>& known_ids);

/// `Assignment_username_attempt_YYYY-MM-DD-hh-mm-ss`, then `_filename` or for a receipt `.txt`.
/// Both of the first two may hold underscores, so `student` is the two together.
std::optional<UploadName> read_blackboard_name(std::string_view name);

/// `USER-FOLDER - Full Name - Mar 1, 2026 900 AM[ - filename]`
std::optional<UploadName> read_brightspace_name(std::string_view name);

/// Canvas's bulk upload takes a file for the attachment whose numbers begin its name. `name` is
/// that in the download. Empty for a typed answer, which has no attachment.
std::string canvas_feedback_name(std::string_view name, const UploadName& upload);

/// Moodle's takes it by the number that follows the first underscore. Empty without a number.
std::string moodle_feedback_name(const UploadName& upload);

/// Canvas calls a second upload of util.h util-1.h, and from the ninth on adds a UUID instead.
std::string without_upload_suffix(const std::string& name);

} // namespace judge
