#pragma once

#include "database/class_database.h"
#include "server/http/site_address.h"
#include "server/roster_file.h"

namespace judge::server {

/// Who is in the class. Whatever a student or the teacher asks for wrongly is a Refusal.
class Membership {
public:
    Membership(ClassDatabase& database, const SiteAddress& address, const fs::path& folder)
        : database_(database), address_(address), links_file_(folder / "links.csv") {}

    /// Adds those who are not there yet, and returns how many. Throws InputError.
    size_t add_roster(const std::vector<RosterEntry>& roster);

    bool has_roster() const;

    Member join(const std::string& typed_name);
    void rename(Member member, const std::string& typed_name);
    /// The old link stops working, and so does every browser that came in by it.
    void give_new_link(Member member);
    void set_removed(Member member, bool is_removed);

    /// Everyone's name, id, email and link.
    std::string links_csv() const;
    /// Where that is kept for a class with a roster.
    const fs::path& links_file() const { return links_file_; }
    void write_links_file() const;

private:
    /// `own_id` is that of whoever wants it, if they are a member.
    std::string free_name(const std::string& typed_name, int64_t own_id) const;
    void save(Member& member);

    ClassDatabase& database_;
    const SiteAddress& address_;
    fs::path links_file_;
};

} // namespace judge::server
