#include "grading/collect/lms_names.h"

#include "base/moment.h"
#include "base/text.h"

#include <algorithm>
#include <filesystem>

namespace judge {
namespace {

bool is_number(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// The parts of a Canvas name between its underscores.
class CanvasFields {
public:
    explicit CanvasFields(std::string_view name) : name_(name), fields_(split(name, '_')) {}

    size_t size() const { return fields_.size(); }

    /// The name as it reads if the field at `at`, which is neither the first nor the last, is the
    /// id.
    std::optional<UploadName> read_with_id_at(size_t at) const {
        const bool is_anonymous =
            fields_[at - 1] == "anon" && (at == 1 || (at == 2 && fields_[0] == "LATE"));
        const bool is_marked_late = at > 1 && lowercase(fields_[at - 1]) == "late";
        const bool has_upload = at + 2 < size() && is_number(fields_[at + 1]);
        const bool is_typed_answer =
            fields_[at + 1] == "text.html" || fields_[at + 1] == "link.html";
        const bool is_named = is_number(fields_[at]) && (has_upload || is_typed_answer);
        if (!is_anonymous && !is_named) {
            return std::nullopt;
        }
        UploadName found{
            .student = "", .id = std::string(fields_[at]), .is_anonymous = is_anonymous};
        if (is_anonymous) {
            found.late = at == 2;
            found.student = "anon " + found.id;
        } else {
            found.late = is_marked_late;
            const std::string_view student =
                name_.substr(0, offset_of(found.late ? at - 1 : at) - 1);
            found.student = student.empty() ? found.id : student;
        }
        found.file = name_.substr(offset_of(has_upload ? at + 2 : at + 1));
        found.upload = has_upload ? parse_number<uint64_t>(fields_[at + 1]).value_or(0) : 0;
        return found;
    }

private:
    size_t offset_of(size_t field) const {
        return static_cast<size_t>(fields_[field].data() - name_.data());
    }

    std::string_view name_;
    std::vector<std::string_view> fields_;
};

/// Whether `text` has that form, in which 9 stands for a digit and f for a hexadecimal one.
bool has_form(std::string_view text, std::string_view form) {
    return std::ranges::equal(text, form, [](char c, char wanted) {
        const bool is_hex = is_digit(c) || (c >= 'a' && c <= 'f');
        return (wanted == '9' && is_digit(c)) || (wanted == 'f' && is_hex) || c == wanted;
    });
}

/// The runs of letters and the runs of digits.
std::vector<std::string> words_and_numbers(std::string_view text) {
    std::vector<std::string> runs;
    for (size_t i = 0; i < text.size(); ++i) {
        if (!is_word_char(text[i]) || text[i] == '_') {
            continue;
        }
        const bool goes_on = i > 0 && is_word_char(text[i - 1]) && text[i - 1] != '_' &&
                             is_digit(text[i - 1]) == is_digit(text[i]);
        if (!goes_on) {
            runs.emplace_back();
        }
        runs.back() += text[i];
    }
    return runs;
}

/// "Mar 1, 2026 900 AM" or "1 March 2026 0900" as YYYYMMDDhhmmss. 0 for any other form.
uint64_t read_brightspace_time(std::string_view text) {
    uint64_t month = 0;
    std::string half_of_day;
    std::vector<std::string> numbers; // the day, the year, and the time in one piece or two
    for (const std::string& run : words_and_numbers(lowercase(text))) {
        if (is_number(run)) {
            numbers.push_back(run);
        } else if (const std::optional<unsigned> named = month_called(run)) {
            month = *named;
        } else {
            half_of_day += run; // which may be written "p. m."
        }
    }
    const bool has_12_hours = half_of_day == "am" || half_of_day == "pm";
    if (month == 0 || numbers.size() < 3 || !(has_12_hours || half_of_day.empty())) {
        return 0;
    }
    const auto value = [](const std::string& digits) {
        return parse_number<uint64_t>(digits).value_or(0);
    };
    uint64_t time = value(numbers[2] + (numbers.size() > 3 ? numbers[3] : ""));
    if (has_12_hours) {
        time = time % 1200 + (half_of_day == "pm" ? 1200 : 0);
    }
    const uint64_t date = (value(numbers[1]) * 100 + month) * 100 + value(numbers[0]);
    return (date * 10'000 + time) * 100;
}

} // namespace

std::optional<UploadName> read_moodle_name(std::string_view name) {
    constexpr std::string_view mark = "_assignsubmission_";
    const std::string_view owner = before(name, mark);
    if (!contains(name, mark) || owner.empty()) {
        return std::nullopt;
    }
    UploadName found{.student = std::string(owner),
                     .file = std::string(after(after(name, mark), "_"))};
    if (const size_t separator = owner.rfind('_');
        separator != std::string_view::npos && is_number(owner.substr(separator + 1))) {
        found.student = owner.substr(0, separator);
        found.id = owner.substr(separator + 1);
    }
    if (found.student == "Participant") {
        found.student += " " + found.id;
        found.is_anonymous = true;
    }
    return found;
}

std::vector<UploadName> read_canvas_name(std::string_view name) {
    const CanvasFields fields(name);
    std::vector<UploadName> readings;
    for (size_t at = 1; at + 1 < fields.size(); ++at) {
        const std::optional<UploadName> found = fields.read_with_id_at(at);
        if (found && (found->late || found->is_anonymous)) {
            return {*found}; // the word before the id leaves no doubt
        }
        if (found) {
            readings.push_back(*found);
        }
    }
    return readings;
}

std::optional<UploadName> read_canvas_quiz_name(std::string_view name,
                                                const std::set<std::string>& known_ids) {
    constexpr std::string_view mark = "_question_";
    const std::string_view owner = before(name, mark);
    const std::string_view question = before(after(name, mark), "_");
    const std::string_view rest = after(after(name, mark), "_");
    const auto upload = parse_number<uint64_t>(before(rest, "_"));
    size_t id_at = owner.find_last_not_of("0123456789") + 1;
    if (!is_number(question) || !upload || !contains(rest, "_") || id_at == owner.size()) {
        return std::nullopt;
    }
    for (size_t at = id_at; at < owner.size(); ++at) {
        if (known_ids.contains(std::string(owner.substr(at)))) {
            id_at = at;
            break;
        }
    }
    return UploadName{.student = std::string(id_at > 0 ? owner.substr(0, id_at) : owner),
                      .id = std::string(owner.substr(id_at)),
                      .file = std::string(after(rest, "_")),
                      .upload = *upload};
}

std::optional<UploadName> read_blackboard_name(std::string_view name) {
    constexpr std::string_view time_form = "9999-99-99-99-99-99";
    // The word before the time is "attempt" in English, and translated in other languages.
    for (size_t at = name.find('_'); at != std::string_view::npos; at = name.find('_', at + 1)) {
        const std::string_view time = name.substr(at + 1, time_form.size());
        const std::string_view owner = name.substr(0, name.substr(0, at).rfind('_'));
        if (!has_form(time, time_form) || owner.size() >= at || !contains(owner, "_")) {
            continue;
        }
        const std::string_view rest = name.substr(at + 1 + time.size());
        const bool is_receipt = rest == ".txt";
        if (!is_receipt && !rest.starts_with('_')) {
            continue;
        }
        return UploadName{.student = std::string(owner),
                          .file = std::string(rest.substr(1)),
                          .attempt = parse_number<uint64_t>(replace_all(time, "-", "")).value_or(0),
                          .is_receipt = is_receipt};
    }
    return std::nullopt;
}

std::optional<UploadName> read_brightspace_name(std::string_view name) {
    constexpr std::string_view separator = " - ";
    const std::string_view ids = before(name, separator);
    if (!is_number(before(ids, "-")) || !is_number(after(ids, "-"))) {
        return std::nullopt;
    }
    // The name may hold the separator too, so the time is the first part with a year.
    std::string student(between(name, separator, separator));
    for (std::string_view rest = after(after(name, separator), separator); !rest.empty();
         rest = after(rest, separator)) {
        const std::string_view part = before(rest, separator);
        if (std::ranges::any_of(words_and_numbers(part),
                                [](const std::string& run) { return has_form(run, "9999"); })) {
            return UploadName{.student = student,
                              .id = std::string(before(ids, "-")),
                              .file = std::string(after(rest, separator)),
                              .attempt = read_brightspace_time(part)};
        }
        student.append(separator).append(part);
    }
    return std::nullopt;
}

std::string canvas_feedback_name(std::string_view name, const UploadName& upload) {
    name.remove_suffix(upload.file.size());
    return upload.upload > 0 ? std::string(name) + "feedback.html" : "";
}

std::string moodle_feedback_name(const UploadName& upload) {
    std::string owner = upload.is_anonymous ? "Participant" : replace_all(upload.student, "_", " ");
    owner.erase(0, owner.find_first_not_of(".~")); // which would make it a hidden file
    return upload.id.empty() ? ""
                             : owner + "_" + upload.id + "_assignsubmission_file_feedback.html";
}

std::string without_upload_suffix(const std::string& name) {
    constexpr std::string_view uuid_form = "-ffffffff-ffff-ffff-ffff-ffffffffffff";
    const std::string extension = std::filesystem::path(name).extension();
    const std::string stem = name.substr(0, name.size() - extension.size());
    if (stem.size() > uuid_form.size() &&
        has_form(stem.substr(stem.size() - uuid_form.size()), uuid_form)) {
        return stem.substr(0, stem.size() - uuid_form.size()) + extension;
    }
    const size_t dash = stem.rfind('-');
    return dash != std::string::npos && is_number(stem.substr(dash + 1))
               ? stem.substr(0, dash) + extension
               : name;
}

} // namespace judge
