#pragma once

#include <filesystem>

namespace judge {

namespace fs = std::filesystem;

// All are absolute. The user's two may not exist yet.
const fs::path& home_folder();     // JUDGE_HOME: all that the user would miss
const fs::path& cache_folder();    // JUDGE_CACHE: all that can be deleted
const fs::path& program_path();    // the `judge` executable
const fs::path& share_folder();    // bundled problems, the language table, the pages
const fs::path& library_folder();  // the launcher and the headers precompiled at build time

}  // namespace judge
