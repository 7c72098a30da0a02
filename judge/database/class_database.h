#pragma once

// What `judge serve` keeps of a class, and `judge grade` reads.

#include "base/moment.h"
#include "database/sqlite.h"
#include "model/verdict.h"

#include <optional>
#include <string>
#include <vector>

namespace judge {

struct ClassSettings {
    /// A random name that keeps the cookies and drafts of two classes apart. It is no secret.
    std::string id{};
    std::string join_code{};
    std::string teacher_token{};
    std::string projector_token{};
    bool is_open = false;
    /// Whether it has ever been open. Until then, students do not see the problems.
    bool has_begun = false;
    /// Whether the join code admits anyone new.
    bool takes_joins = true;
    /// How often a student may submit on one problem; 0 for no limit.
    int64_t attempt_limit = 0;

    // How the server was last started.
    std::string assignment{}; ///< relative to the folder
    std::string compiler{};
    int64_t time_ms = 0; ///< 0 for the problem's own, like the next
    int64_t memory_mb = 0;
    bool started_closed = false;
    int64_t started_with_attempt_limit = -1; ///< -1 if none was given
};

struct Member {
    int64_t id = 0;
    std::string name{};
    /// From the teacher's roster, if it has them.
    std::string roster_id{};
    std::string email{};
    /// The name that the roster has, which the teacher may have changed since.
    std::string roster_name{};
    /// Whoever has it is this student.
    std::string token{};
    bool is_removed = false;
};

/// The gist of how an attempt went.
struct AttemptResult {
    /// See `rules_key`.
    std::string rules_key{};
    Verdict verdict = Verdict::JE;
    /// False while it has timed out on one case, and the others are still to run.
    bool is_complete = true;
    /// Whether a case or the compiler timed out, which the load on the server may have caused.
    bool timed_out = false;
    /// Accepted, and without a forbidden name.
    bool is_solved = false;
    /// Before any deduction for lateness.
    double points = 0;
    double cpu_ms = 0;
    std::string headline{};
    /// Like `headline`, but it may name a hidden case.
    std::string teacher_headline{};
    /// Equal for attempts with the same mistake. Empty if there is none to compare.
    std::string mistake{};

    /// Whether judging the attempt again under those rules would tell nothing new.
    bool is_final_under(const std::string& key) const {
        return rules_key == key && is_complete && verdict != Verdict::JE;
    }
};

/// One use of Submit.
struct Attempt {
    int64_t id = 0;
    int64_t member = 0;
    std::string problem{}; ///< its slug
    int64_t number = 0;    ///< from 1, among the student's on that problem
    std::string language{};
    Moment time{};
    std::optional<AttemptResult> result{};
};

/// The long texts about an attempt.
enum class Document { StudentReport, TeacherReport, Profile };

/// Whether `judge serve` has used this folder.
bool is_served_folder(const fs::path& folder);

/// Every change is on disk when its call returns.
class ClassDatabase {
public:
    enum class Purpose { Serving, Reading };

    /// For serving, makes the database if there is none. Throws InputError if it is damaged, or if
    /// a newer judge wrote it.
    ClassDatabase(const fs::path& folder, Purpose purpose);

    /// Nothing until the first are saved.
    std::optional<ClassSettings> settings() const;
    void save_settings(const ClassSettings& settings);

    /// In the order in which they came, the removed ones too.
    std::vector<Member> members() const;
    std::optional<Member> member(int64_t id) const;
    std::optional<Member> member_with_token(const std::string& token) const;
    /// Adds those whose id is 0, and gives them one.
    void save_members(std::vector<Member>& changed);

    /// The earliest first.
    std::vector<Attempt> attempts() const;
    std::vector<Attempt> attempts_of(int64_t member) const;
    /// Of each student, on each problem and in each language.
    std::vector<Attempt> latest_solved_attempts() const;
    std::optional<Attempt> attempt(int64_t id) const;
    std::string code_of(int64_t attempt) const;
    /// Returns its id.
    int64_t add_attempt(const Attempt& attempt, const std::string& code);

    void save_result(int64_t attempt, const AttemptResult& result, const std::string& for_student,
                     const std::string& for_teacher);
    /// Removes the results of those attempts, and their documents.
    void drop_results(const std::vector<int64_t>& attempts);

    std::optional<std::string> document(int64_t attempt, Document kind) const;
    void save_document(int64_t attempt, Document kind, const std::string& text);

private:
    Sqlite sqlite_;
};

} // namespace judge
