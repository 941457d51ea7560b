#pragma once

#include <filesystem>

#include "judge/model/units.hpp"

namespace judge {

namespace fs = std::filesystem;

constexpr Bytes max_archive_size = 8 * GiB;  // unpacked
constexpr int max_archive_entries = 200'000;

bool is_zip(const fs::path& path);  // by content, whatever its name

// Unpacks into an empty folder, without clutter. An archive with an entry or a link that leads
// outside the folder is refused, and so is one that unpacks to more than `limit`.
void unzip(const fs::path& archive, const fs::path& folder, Bytes limit = max_archive_size);

// Packs a folder's contents, following links to files.
void zip_folder(const fs::path& folder, const fs::path& archive);

}  // namespace judge
