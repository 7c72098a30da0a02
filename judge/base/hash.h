#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace judge {

/// Builds a 128-bit key from tagged fields, so that no two lists of fields run together.
class Hasher {
public:
    Hasher& add(std::string_view tag, std::string_view bytes);
    /// As `add` would for the file's content, without holding it. False if it cannot be read.
    bool add_file(std::string_view tag, const std::filesystem::path& path);
    std::string hex() const;

private:
    std::string digests_;
};

uint64_t hash64(std::string_view bytes);

} // namespace judge
