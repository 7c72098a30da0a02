#pragma once

#include "base/files.h"

#include <span>
#include <string>
#include <string_view>

namespace judge {

struct EmbeddedFile {
    std::string_view name;
    std::string_view content;
};

/// Every file of every `runtime/` folder. The build generates the definition.
std::span<const EmbeddedFile> runtime_files();

/// The content of one of them.
std::string runtime_file(std::string_view name);

/// Changes with any runtime file.
const std::string& runtime_digest();

/// The runtime files, written out in the cache.
fs::path runtime_folder();

/// Where that is, without the cost of making sure that they are there and sound.
fs::path runtime_folder_name();

} // namespace judge
