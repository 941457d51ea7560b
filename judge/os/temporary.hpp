#pragma once

#include <filesystem>

#include "judge/os/files.hpp"

namespace judge {

// A private folder that goes when this does. If the process is killed, the next one to make a
// temporary folder in the same place removes it.
class TemporaryFolder {
 public:
  TemporaryFolder();                                 // in the cache
  explicit TemporaryFolder(const fs::path& parent);  // for a later rename within that file system
  TemporaryFolder(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }
  fs::path operator/(const fs::path& name) const { return path_ / name; }

  // For a process that is about to die: no temporary folder can be made afterwards.
  static void remove_all_for_exit();

 private:
  fs::path path_;
  FileLock in_use_;
};

}  // namespace judge
