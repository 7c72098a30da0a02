#pragma once

#include "base/files.h"

#include <functional>
#include <string>

namespace judge {

/// JUDGE_CACHE_DIR, or `judge` in the XDG cache folder. Made on first use.
const fs::path& cache_folder();

/// Before that first use: take a folder among this machine's temporary files instead of the XDG
/// one. The cache relies on locks, and a home folder that many machines share may have none.
void prefer_local_cache();

/// Where the entry `key` is, or would be.
fs::path cache_entry_path(const std::string& key);

/// The folder of the entry `key`. If it is missing or damaged, `fill` is given an empty folder to
/// put files in, which then becomes the entry in one step. If `fill` throws, nothing is kept. Of
/// all the threads and processes that want one key, one fills it and the others wait.
fs::path cached(const std::string& key, const std::function<void(const fs::path&)>& fill);

/// Brings the cache back within its size, if this process added to it.
void trim_cache();

} // namespace judge
