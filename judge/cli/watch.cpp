// Each run is a child process, so dropping one is the same as Ctrl-C. It tells the parent each file
// that it is about to read. The parent polls those by name, which sees a save by rename, and works
// on network and Windows drives where inotify does not.

#include "cli/watch.h"

#include "base/error.h"
#include "base/fd.h"
#include "base/interrupt.h"
#include "base/text.h"
#include "build/cache.h"
#include "cli/console.h"
#include "lang/registry.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <map>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace judge {
namespace {

constexpr std::chrono::milliseconds poll_period{30};

/// For a folder, which solutions it holds: an editor's swap file is no change.
std::string state_of(const fs::path& path) {
    std::string state = is_folder(path) ? "folder:" : "file:" + file_stamp(path);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path, ignored)) {
        const std::string name = entry.path().filename();
        if (language_of(name) != nullptr && !name.starts_with('.')) {
            state += name + "/";
        }
    }
    return state;
}

class WatchedRun {
public:
    explicit WatchedRun(const WatchedCommand& command) : child_(fork()) {
        if (child_ < 0) {
            throw JudgeError(with_errno("cannot start a run"));
        }
        if (child_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGTERM);
            const BeforeReading tell_parent = [&](const fs::path& path) {
                write_all(reports_.write.get(), path.string() + '\0' + state_of(path) + '\0');
            };
            exit_code_of([&] { return command(tell_parent); });
            exit_if_interrupted();
            trim_cache();
            print_notice("watching", "save a file to run again, or press Ctrl-C to stop.");
            _exit(0);
        }
        reports_.write.close();
        reports_.read.set_nonblocking();
    }

    WatchedRun(const WatchedRun&) = delete;
    WatchedRun& operator=(const WatchedRun&) = delete;

    ~WatchedRun() {
        kill(child_, SIGTERM);
        waitpid(child_, nullptr, 0);
    }

    /// Returns once a file has changed, and the editor has finished with it.
    void wait_for_save() {
        std::map<fs::path, std::string> previous;
        while (true) {
            throw_if_interrupted();
            read_reports();
            std::map<fs::path, std::string> now;
            for (const auto& [path, state] : files_) {
                now[path] = state_of(path);
            }
            if (now != files_ && now == previous) {
                return;
            }
            previous = std::move(now);
            std::this_thread::sleep_for(poll_period);
        }
    }

private:
    void read_reports() {
        std::array<char, 4096> buffer{};
        for (ssize_t got = 0;
             (got = read(reports_.read.get(), buffer.data(), buffer.size())) > 0;) {
            unread_.append(buffer.data(), static_cast<size_t>(got));
        }
        while (std::ranges::count(unread_, '\0') >= 2) {
            const auto fields = split(unread_, '\0');
            files_.emplace(fields[0], fields[1]);
            unread_.erase(0, fields[0].size() + fields[1].size() + 2);
        }
    }

    Pipe reports_;
    pid_t child_;
    DeferInterrupts defer_; // after the fork, so that the child is not deferring too
    std::string unread_;
    std::map<fs::path, std::string> files_;
};

} // namespace

void watch(const WatchedCommand& command) {
    constexpr std::string_view clear_screen = "\x1b[H\x1b[2J";
    while (true) {
        WatchedRun(command).wait_for_save();
        print(output_terminal().colour ? clear_screen : "\n");
    }
}

} // namespace judge
