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

  // Each is to be called again and again, by one thread. The reader then sees the end of the data.
  void stand_in_for_writer() const;
  void stand_in_for_reader();  // and the writer is never held up

 private:
  std::filesystem::path path_;
  Descriptor sink_;
};

}  // namespace judge
