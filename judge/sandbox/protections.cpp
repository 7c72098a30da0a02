#include "sandbox/protections.h"

#include "sandbox/landlock.h"
#include "sandbox/syscall_filter.h"

#include <sys/prctl.h>

namespace judge {

std::vector<std::string> missing_protections() {
    std::vector<std::string> missing;
    if (landlock_abi() == 0) {
        missing.emplace_back(
            "Landlock is not available, so solutions can read your files. It needs "
            "Linux 5.13 or later, with 'landlock' in the lsm= boot option.");
    }
    if (!seccomp_available()) {
        missing.emplace_back(
            "seccomp is not available, so solutions can start programs and use the "
            "network. It needs a kernel built with CONFIG_SECCOMP_FILTER.");
    }
    return missing;
}

void shield_own_memory() {
    if (landlock_abi() == 0) {
        prctl(PR_SET_DUMPABLE, 0);
    }
}

} // namespace judge
