#pragma once

#include "cli/serve_request.h"

namespace judge::server {

/// Prints the links, and then serves until it is interrupted. Throws InputError and JudgeError
/// before that.
void serve(const ServeRequest& request);

} // namespace judge::server
