#pragma once

#include "model/driver/driver.h"
#include "problems/import/driver/given_classes.h"
#include "problems/import/prose.h"

#include <optional>

namespace judge {

/// The hidden API that a page gives its solutions, without its inputs and its source. `class_name`
/// is that of a parameter or of the solution's base, if it has one that it does not define. Throws
/// InputError for an API that cannot be judged.
std::optional<Api> find_api(const std::string& class_name, const GivenClasses& classes,
                            const Prose& prose);

/// Whether the judge has that API ready.
bool is_ready(const Api& api);

} // namespace judge
