#include "base/error.h"

#include <cerrno>
#include <system_error>

namespace judge {

std::string with_errno(const std::string& action) {
    return action + ": " + std::generic_category().message(errno);
}

} // namespace judge
