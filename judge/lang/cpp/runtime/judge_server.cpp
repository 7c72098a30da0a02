// The fork server: server LIBRARY whole|streamed
//
// For each case it forks; the child gives up the right to fork or signal, and only
// then loads the solution. So no code of the solution, not even a static initialiser, ever runs
// here, and what this process reports can be trusted. run/protocol.h describes the protocol.
//
// It is built by the solution's compiler, so that both use the same standard library.

#include "judge_case.h"
#include "judge_crash.h"
#include "judge_library_work.h"

#include <linux/filter.h>
#include <linux/seccomp.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace judge_runtime {
namespace {

struct ChildFilter {
    uint32_t placeholder;
    uint32_t size;
    sock_filter instructions[256];
};

bool confine(ChildFilter& filter, pid_t server) {
    const auto self = static_cast<uint32_t>(getpid());
    const auto count = static_cast<unsigned short>(filter.size / sizeof(sock_filter));
    for (unsigned i = 0; i < count; ++i) {
        if (filter.instructions[i].k == filter.placeholder) {
            filter.instructions[i].k = self;
        }
    }
    const sock_fprog program{count, filter.instructions};
    return prctl(PR_SET_PDEATHSIG, SIGKILL) == 0 && getppid() == server &&
           (count == 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0);
}

[[noreturn]] void give_up() {
    std::perror("cannot start a process for the case");
    _exit(1);
}

/// A fork has none of its libraries' pages mapped. This takes those faults before the case begins.
void touch_what_a_case_needs() {
    dlopen("/dev/null", RTLD_NOW);
    dlerror();
    if (dlsym(RTLD_DEFAULT, "judge_entry") == nullptr) {
        std::cout.flush();
    }
    now_ns();
}

struct Child {
    pid_t pid = 0;
    int hold = -1; ///< it takes the next case once this descriptor is closed
};

[[noreturn]] void run_child(int held_by, const char* library, bool streamed) {
    touch_what_a_case_needs();
    if (char nothing = 0; read(held_by, &nothing, 1) != 0) {
        give_up();
    }
    Frame('R').field("pid", getpid()).send(status_fd);
    close(held_by);
    close(status_fd);
    CaseHost host;
    host.run(library, streamed);
}

Child prepare_child(ChildFilter& filter, const char* library, bool streamed) {
    const pid_t server = getpid();
    int hold[2] = {-1, -1};
    const pid_t pid = pipe(hold) == 0 ? fork() : -1;
    if (pid < 0 || (pid == 0 && !confine(filter, server))) {
        give_up();
    }
    if (pid == 0) {
        close(hold[1]);
        run_child(hold[0], library, streamed);
    }
    close(hold[0]);
    return {pid, hold[1]};
}

ChildFilter receive_filter() {
    const ReceivedFields fields;
    ChildFilter filter{};
    filter.placeholder = static_cast<uint32_t>(fields.number("pid_placeholder"));
    filter.size = static_cast<uint32_t>(fields.number("filter_bytes"));
    receive_bytes(filter.instructions, filter.size);
    return filter;
}

/// Threads would otherwise each reserve a stack as large as the main one.
void use_ordinary_thread_stacks() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, size_t{16} << 20);
    pthread_setattr_default_np(&attributes);
}

int serve(const char* library, bool streamed) {
    ChildFilter filter = receive_filter();
    watch_for_crashes();
    use_ordinary_thread_stacks();
    Child next{};
    for (bool is_first = true;; is_first = false) {
        const Child child = next.pid != 0 ? next : prepare_child(filter, library, streamed);
        close(child.hold);
        // Forking and confining take as long as a small case, so the next child gets ready while
        // this one runs. Not during the first, which is the one that a comparison times.
        next = is_first ? Child{} : prepare_child(filter, library, streamed);
        int status = 0;
        rusage usage{};
        if (wait4(child.pid, &status, 0, &usage) != child.pid) {
            give_up();
        }
        const auto microseconds = [](timeval time) {
            return time.tv_sec * 1'000'000 + time.tv_usec;
        };
        Frame('E')
            .field("wait_status", status)
            .field("cpu_us", microseconds(usage.ru_utime) + microseconds(usage.ru_stime))
            .field("peak_kb", usage.ru_maxrss)
            .send(status_fd);
    }
}

} // namespace
} // namespace judge_runtime

/// A solution's shared object calls this before its static initialisers.
extern "C" void judge_initialisers_begin() {
    judge_runtime::initialisers_began = {};
}

/// An instrumented one also calls one of these two.
extern "C" void judge_report_counts(judge_runtime::Counter* counters, size_t size,
                                    judge_runtime::Counter** current) {
    judge_runtime::profiler.begin_counting(counters, size, current);
}

extern "C" void judge_report_times(void (*own_function)()) {
    judge_runtime::profiler.begin_sampling(reinterpret_cast<const void*>(own_function));
}

int main(int argc, char** argv) {
    return argc == 3 ? judge_runtime::serve(argv[1], argv[2][0] == 's') : 2;
}
