#pragma once

#include <filesystem>

#include "judge/os/descriptor.hpp"

namespace judge {

// A FIFO between two programs that open it themselves. Opening one end waits for the other, so once either
// program has gone, someone must stand in for it.
class NamedPipe {
 public:
  explicit NamedPipe(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  Descriptor open_end(int mode) const;  // waits for the other end

  // To be called again and again, by one thread. A reader then sees the end of the data, and a writer is
  // never held up. Older managers use their two pipes the other way round, so it serves either.
  void stand_in();

 private:
  std::filesystem::path path_;
  Descriptor sink_;
};

}  // namespace judge
