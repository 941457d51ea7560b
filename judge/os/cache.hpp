#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {

// A folder in the cache. It is not evicted while any copy of this exists.
struct CacheEntry {
  fs::path folder;
  std::shared_ptr<FileLock> in_use;

  // False once someone has deleted or changed any of it, even if it has been made again since.
  bool is_whole() const;
};

// The cache was deleted from under some work, so that its result would mean nothing.
struct CacheLost : JudgeError {
  CacheLost() : JudgeError("the cache was deleted while it was in use; try again") {}
};

// Nothing if the entry is missing, or if any file in it has changed since it was made.
std::optional<CacheEntry> find_in_cache(const std::string& key);

// Finds the entry, or has `fill` write it into an empty folder. If `fill` throws, nothing is kept.
// The folder is renamed afterwards, so its files must not name it.
CacheEntry cached(const std::string& key, const std::function<void(const fs::path&)>& fill);

// Past this size, the entries that were used longest ago are evicted.
Bytes cache_capacity();
Bytes cache_size();

}  // namespace judge
