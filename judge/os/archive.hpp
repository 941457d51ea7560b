#pragma once

#include <filesystem>

#include "judge/model/units.hpp"
#include "judge/os/cache.hpp"

namespace judge {

namespace fs = std::filesystem;

constexpr Bytes max_archive_size = 8 * GiB;  // unpacked
constexpr int max_archive_entries = 200'000;

bool is_zip(const fs::path& path);  // by content, whatever its name

struct UnpackLimits {
  Bytes total = max_archive_size;
  Bytes file = max_archive_size;
};

// Unpacks into an empty folder, without clutter. Before anything is written, it refuses an archive that
// is past a limit, unpacks to far more than real data would, or has an entry that leads outside.
void unzip(const fs::path& archive, const fs::path& folder, const UnpackLimits& limits = {});
CacheEntry unzipped(const fs::path& archive);  // once, until the archive changes

// Packs a folder's contents, following links to files.
void zip_folder(const fs::path& folder, const fs::path& archive);

}  // namespace judge
