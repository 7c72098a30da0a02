#pragma once

#include <stdexcept>
#include <string>

namespace judge {

/// Bad usage or a bad file: the user can mend it. Exit code 2.
struct InputError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A file or folder could not be read.
struct UnreadableFile : InputError {
    UnreadableFile(const std::string& name, const std::string& why)
        : InputError(name + ": " + why), cause(why) {}

    std::string cause; ///< the message without the name
};

/// The judge could not do its work. Never a verdict on a solution. Exit code 3.
struct JudgeError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A compiler or interpreter is absent. The message says how to install it.
struct MissingTool : JudgeError {
    using JudgeError::JudgeError;
};

/// "`action`: " followed by the description of `errno`.
std::string with_errno(const std::string& action);

} // namespace judge
