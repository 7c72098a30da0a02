#include "sandbox/landlock.h"

#include "base/error.h"
#include "base/text.h"

#include <algorithm>
#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace judge {
namespace {

// Spelt out, since the installed kernel headers may be older than the kernel.
constexpr uint64_t abi1_rights = (1U << 13) - 1;
constexpr uint64_t right_refer = 1U << 13;
constexpr uint64_t right_truncate = 1U << 14;
constexpr uint64_t right_ioctl = 1U << 15;
constexpr uint64_t tcp_bind_and_connect = 3;
constexpr uint64_t scope_sockets_and_signals = 3;

struct RulesetAttributes {
    uint64_t files;
    uint64_t network;
    uint64_t scopes;
};

constexpr uint64_t read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr uint64_t write_rights = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_MAKE_REG |
                                  LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
                                  LANDLOCK_ACCESS_FS_REMOVE_DIR | right_refer | right_truncate;
constexpr uint64_t rights_of_a_file = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                                      LANDLOCK_ACCESS_FS_WRITE_FILE | right_truncate;

/// Not all of /usr: installed problems and people's projects live there too.
constexpr const char* system_paths[] = {
    "/usr/lib",  "/usr/lib64",  "/usr/libexec", "/usr/bin",        "/lib", "/lib64", "/bin",
    "/dev/null", "/dev/random", "/dev/urandom", "/etc/ld.so.cache"};

void allow_path(const Fd& ruleset, const fs::path& path, uint64_t rights) {
    const Fd target(open(path.c_str(), O_PATH | O_CLOEXEC));
    if (!target) {
        return;
    }
    const landlock_path_beneath_attr rule{is_folder(path) ? rights : rights & rights_of_a_file,
                                          target.get()};
    if (syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) != 0) {
        throw JudgeError(with_errno("sandbox: cannot allow " + path.string()));
    }
}

} // namespace

int landlock_abi() {
    static const int abi = [] {
        const auto offered = static_cast<int>(
            syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
        const int cap = parse_number<int>(environment("JUDGE_LANDLOCK_ABI")).value_or(offered);
        return std::max(0, std::min(offered, cap));
    }();
    return abi;
}

Fd make_landlock_ruleset(const Policy& policy) {
    const int abi = landlock_abi();
    if (abi == 0) {
        return {};
    }
    const auto from = [&](int first, uint64_t bits) { return abi >= first ? bits : 0; };
    const RulesetAttributes handled{
        abi1_rights | from(2, right_refer) | from(3, right_truncate) | from(5, right_ioctl),
        from(4, tcp_bind_and_connect), from(6, scope_sockets_and_signals)};
    Fd ruleset(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
    if (!ruleset) {
        throw JudgeError(with_errno("sandbox: cannot create a Landlock ruleset"));
    }
    for (const char* path : system_paths) {
        allow_path(ruleset, path, read_rights);
    }
    for (const fs::path& path : policy.readable) {
        allow_path(ruleset, path, read_rights);
    }
    if (policy.writable) {
        allow_path(ruleset, *policy.writable, (read_rights | write_rights) & handled.files);
        allow_path(ruleset, "/dev/null", rights_of_a_file & handled.files);
    }
    return ruleset;
}

} // namespace judge
