#pragma once

#include "judge/os/files.hpp"

namespace judge {

// Notices saves. It watches the file's folder, because many editors save by renaming a new file over it.
class FileWatcher {
 public:
  explicit FileWatcher(const fs::path& file);

  // Returns once the file has been saved since the last call. Throws InputError if its folder goes.
  void wait_for_save();

 private:
  bool saved_within(int milliseconds);

  fs::path file_;
  Descriptor notices_;
};

}  // namespace judge
