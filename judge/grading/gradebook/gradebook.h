#pragma once

#include "grading/gradebook/row_matching.h"
#include "model/grades.h"

#include <optional>
#include <set>

namespace judge {

/// A teacher's export from Canvas, or grading worksheet from Moodle.
class Gradebook {
public:
    /// Someone who has a row.
    struct Person {
        std::string name;
        std::string id;
        size_t row;
        /// The position in the collection of whoever handed in for them.
        std::optional<size_t> student;
        bool is_in_group;
    };

    /// `column` names the one to fill; empty to work it out. Throws InputError.
    Gradebook(const fs::path& path, const std::string& column, const Assignment& assignment);

    /// The ids in a Canvas export, which help to read the names in a download. Empty for Moodle.
    std::set<std::string> canvas_ids() const;

    /// Finds each student's rows. Call it before any of the methods below. Throws InputError.
    void match(const Collection& collection);

    /// By a name, a login or an id.
    std::vector<Person> people_called(const std::string& name) const;

    /// Gives that person's row to the student who was last added to the collection.
    void match_added_student(const Person& person);

    /// Nothing if the sheet does not tell of that hand-in of the student's.
    std::optional<Lateness> lateness(size_t student, const HandIn& hand_in) const;

    /// The longest extension that the LMS has granted, in days after `due`. 0 if there is none.
    double longest_extension_days(const Moment& due) const;

    struct Filled {
        std::string text;
        /// Which column was filled, each mark that was replaced or kept, and who did not match.
        std::vector<std::string> remarks;
    };

    /// `students` are in the collection's order.
    Filled fill(const std::vector<StudentResult>& students) const;

private:
    void read_sheet(const std::string& text, const std::string& column,
                    const Assignment& assignment);
    void write_comment(const StudentResult& student, CsvRow& row) const;
    void add_remarks_on_rows(std::vector<std::string>& remarks) const;
    std::string spell(double score) const;
    std::string describe_column(double our_maximum, double their_maximum) const;

    fs::path path_;
    GradeSheet sheet_;
    SheetLayout layout_;
    NameIndex names_;
    RowMatches matches_;
    std::map<size_t, size_t> students_by_row_;
    /// True when each problem has its own download, say. The sheet then tells of only one of them.
    bool has_several_downloads_ = false;
    bool has_late_policy_;
    char separator_ = ',';
    bool has_bom_ = false;
    std::optional<std::string> charset_note_;
};

} // namespace judge
