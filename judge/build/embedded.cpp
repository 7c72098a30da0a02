#include "build/embedded.h"

#include "base/hash.h"
#include "build/cache.h"

#include <algorithm>

namespace judge {

const std::string& runtime_digest() {
    static const std::string digest = [] {
        Hasher hasher;
        for (const auto& [name, content] : runtime_files()) {
            hasher.add(name, content);
        }
        return hasher.hex();
    }();
    return digest;
}

fs::path runtime_folder_name() {
    return cache_entry_path("runtime-" + runtime_digest());
}

fs::path runtime_folder() {
    return cached(runtime_folder_name().filename(), [](const fs::path& folder) {
        for (const auto& [name, content] : runtime_files()) {
            write_file(folder / name, content);
        }
    });
}

std::string runtime_file(std::string_view name) {
    return std::string(std::ranges::find(runtime_files(), name, &EmbeddedFile::name)->content);
}

} // namespace judge
