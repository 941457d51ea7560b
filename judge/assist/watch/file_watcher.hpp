#pragma once

#include <mutex>
#include <set>

#include "judge/os/files.hpp"

namespace judge {

// Notices saves. It watches the file's folder, because many editors save by renaming a new file over it.
class FileWatcher {
 public:
  explicit FileWatcher(const fs::path& file);

  // Watches these as well, in place of any earlier ones. Another thread may call it during a wait.
  void also_watch(const std::vector<fs::path>& files);

  // Returns once a file has been saved since the last call. Throws InputError if its folder goes.
  void wait_for_save();

 private:
  bool saved_within(int milliseconds);

  int watch_folder_of(const fs::path& file) const;

  fs::path file_;
  Descriptor notices_;
  int folder_;
  std::mutex mutex_;
  std::set<std::pair<int, std::string>> others_;  // by their folder's watch
};

}  // namespace judge
