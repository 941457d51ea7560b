#include "judge/os/named_pipe.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>

#include "judge/os/files.hpp"

namespace judge {

NamedPipe::NamedPipe(fs::path path) : path_(std::move(path)) {
  if (mkfifo(path_.c_str(), 0600) != 0) throw_system_error("make the pipe " + path_.string());
}

Descriptor NamedPipe::open_end(int mode) const {
  Descriptor end(TEMP_FAILURE_RETRY(open(path_.c_str(), mode | O_CLOEXEC)));
  if (!end) throw_system_error("open the pipe " + path_.string());
  return end;
}

void NamedPipe::stand_in() {
  const bool has_reader =
      static_cast<bool>(Descriptor(open(path_.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC)));
  if (has_reader && !sink_) return;
  if (!sink_) sink_ = Descriptor(open(path_.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC));
  std::array<char, 64 * KiB> block;
  for (int blocks = 0; blocks < 64 && read(sink_.get(), block.data(), block.size()) > 0;) ++blocks;
}

}  // namespace judge
