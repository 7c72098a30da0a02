#pragma once

#include "cli/serve_request.h"
#include "server/dispatcher.h"
#include "server/membership.h"

namespace judge::server {

/// All that the server holds. It has one thread, so none of it needs a lock.
struct Classroom {
    /// Throws InputError, also if another server has the folder.
    Classroom(const ServeRequest& request, const Exercise& its_exercise,
              const SiteAddress& its_address);

    const ClassSettings& settings() const { return settings_; }
    void save_settings(ClassSettings changed);

    /// Nothing unless they are in the class.
    std::optional<Member> student_with_token(const std::string& token) const;

    const Exercise& exercise;
    const SiteAddress& address;
    const Fd folder_lock;
    ClassDatabase database;
    Membership membership;
    Leaderboards leaderboards;
    Dispatcher dispatcher;

private:
    ClassSettings settings_;
};

} // namespace judge::server
