#include "sandbox/syscall_filter.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/text.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <map>
#include <memory>
#include <mutex>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace judge {
namespace {

/// Calls that touch only the process itself, descriptors that it holds, or file metadata.
constexpr std::string_view harmless_calls =
    "read readv pread64 write writev pwrite64 lseek close dup dup2 dup3 getdents64 getcwd "
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat chdir fchdir poll ppoll select pselect6 pipe pipe2 "
    "brk munmap mremap mprotect madvise mincore membarrier futex rseq set_robust_list "
    "set_tid_address arch_prctl sigaltstack rt_sigaction rt_sigprocmask rt_sigreturn "
    "rt_sigsuspend rt_sigtimedwait restart_syscall pause alarm setitimer exit exit_group "
    "clock_gettime clock_getres clock_nanosleep nanosleep gettimeofday time times getrusage "
    "getpid getppid gettid getuid geteuid getgid getegid getrlimit getrandom getcpu uname "
    "sysinfo sched_yield sched_getaffinity wait4 waitid";

/// Landlock keeps these within the compiler's folder.
constexpr std::string_view compiler_calls =
    "unlink unlinkat rename renameat renameat2 mkdir mkdirat rmdir ftruncate fallocate fsync umask";

class Filter {
public:
    explicit Filter(uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
        if (!context_) {
            throw JudgeError("sandbox: cannot create a seccomp filter");
        }
    }

    /// `names` are separated by spaces. Those that this architecture lacks are skipped.
    void add(uint32_t action, std::string_view names,
             std::initializer_list<scmp_arg_cmp> when = {}) {
        for (const std::string_view name : split(names, ' ')) {
            const int number = seccomp_syscall_resolve_name(std::string(name).c_str());
            if (number >= 0 &&
                seccomp_rule_add_array(context_.get(), action, number,
                                       static_cast<unsigned>(when.size()), when.begin()) != 0) {
                throw JudgeError("sandbox: cannot add a rule for " + std::string(name));
            }
        }
    }

    void allow(std::string_view names, std::initializer_list<scmp_arg_cmp> when = {}) {
        add(SCMP_ACT_ALLOW, names, when);
    }

    void refuse(std::string_view names, std::initializer_list<scmp_arg_cmp> when = {}) {
        add(SCMP_ACT_ERRNO(EPERM), names, when);
    }

    std::string bpf() const {
        Pipe pipe; // holds more than the largest filter that the kernel takes
        if (seccomp_export_bpf(context_.get(), pipe.write.get()) != 0) {
            throw JudgeError("sandbox: cannot compile the seccomp filter");
        }
        pipe.write.close();
        return read_all(pipe.read.get(), "seccomp filter", mib);
    }

private:
    std::unique_ptr<void, void (*)(void*)> context_;
};

scmp_arg_cmp equal(unsigned argument, uint64_t value) {
    return {argument, SCMP_CMP_EQ, value, 0};
}

scmp_arg_cmp masked(unsigned argument, uint64_t mask, uint64_t value) {
    return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

void add_file_rules(Filter& filter, Role role) {
    for (const auto& [name, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
        // Before ABI 3, Landlock lets O_RDONLY | O_TRUNC empty any readable file.
        filter.allow(name, {masked(flags, O_ACCMODE | O_CREAT | O_TRUNC, O_RDONLY)});
        for (const unsigned mode : {O_WRONLY, O_RDWR}) {
            filter.add(role == Role::Compiler ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(EACCES), name,
                       {masked(flags, O_ACCMODE, mode)});
        }
    }
    // Not F_SETOWN or FIOSETOWN, which send signals to others; not locks, which stall them.
    for (const unsigned command : {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL}) {
        filter.allow("fcntl", {equal(1, command)});
    }
    for (const unsigned request : {TCGETS, FIONREAD, FIOCLEX, FIONCLEX}) {
        filter.allow("ioctl", {equal(1, request)});
    }
    if (role == Role::Compiler) {
        filter.allow(compiler_calls);
        // Linkers mark their output executable. Landlock does not cover this, so only pretend.
        filter.add(SCMP_ACT_ERRNO(0), "chmod fchmod fchmodat");
    }
}

void add_process_rules(Filter& filter, Role role) {
    constexpr uint64_t escapes = CLONE_NEWUSER | CLONE_PARENT;
    if (role == Role::Runtime) {
        filter.allow("clone", {masked(0, CLONE_THREAD | escapes, CLONE_THREAD)});
        filter.refuse("clone", {masked(0, CLONE_THREAD, 0)});
        filter.allow("tgkill", {equal(0, own_pid_placeholder)});
    } else {
        filter.allow("clone", {masked(0, escapes, 0)});
    }
    if (role == Role::ForkServer) {
        filter.allow("kill tgkill"); // narrowed in each child, once its id is known
        filter.allow("prctl", {equal(0, PR_SET_PDEATHSIG)});
        filter.allow("prctl", {equal(0, PR_SET_SECCOMP)});
    }
    if (role == Role::Compiler) {
        filter.allow("fork vfork mmap");
    } else {
        // Shared anonymous pages can be held without counting as resident.
        filter.allow("mmap", {masked(3, MAP_SHARED, 0)});
        filter.allow("mmap", {masked(3, MAP_ANONYMOUS, 0)});
    }
    filter.allow("prlimit64", {equal(0, 0)}); // its own limits, which it can only lower
    filter.allow("execve");
}

std::string compile_filter(Role role) {
    if (role == Role::Solution) {
        Filter filter(SCMP_ACT_ALLOW);
        filter.refuse("execve prctl");
        filter.refuse("clone", {masked(0, CLONE_THREAD, 0)});
        // abort() signals its own process.
        filter.refuse("kill tgkill", {{0, SCMP_CMP_NE, own_pid_placeholder, 0}});
        // So that a SIGKILL is never the solution's doing.
        filter.refuse("kill", {masked(1, UINT32_MAX, SIGKILL)});
        filter.refuse("tgkill", {masked(2, UINT32_MAX, SIGKILL)});
        // Its pipes outlast it, and must stay as they are for the next solution.
        filter.refuse("fcntl", {equal(1, F_SETFL)});
        filter.refuse("prlimit64", {masked(1, UINT32_MAX, RLIMIT_CPU), {2, SCMP_CMP_NE, 0, 0}});
        return filter.bpf();
    }
    // ENOSYS makes the C library fall back from newer calls, such as clone3, to ones we can read.
    Filter filter(SCMP_ACT_ERRNO(ENOSYS));
    filter.allow(harmless_calls);
    filter.refuse("socket");
    // A connected pair reaches nothing else, and Java cannot open a file without one.
    filter.allow("socketpair", {equal(0, AF_UNIX), equal(1, SOCK_STREAM)});
    add_file_rules(filter, role);
    add_process_rules(filter, role);
    return filter.bpf();
}

} // namespace

bool seccomp_available() {
    static const bool available = prctl(PR_GET_SECCOMP) >= 0;
    return available;
}

const std::string& syscall_filter(Role role) {
    static std::mutex mutex;
    static std::map<Role, std::string> filters;
    const std::lock_guard lock(mutex);
    std::string& filter = filters[role];
    if (filter.empty() && seccomp_available()) {
        filter = compile_filter(role);
    }
    return filter;
}

} // namespace judge
