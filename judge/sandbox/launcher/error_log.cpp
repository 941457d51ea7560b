#include "judge/sandbox/launcher/error_log.hpp"

#include <fcntl.h>

#include <array>
#include <system_error>

#include "judge/model/units.hpp"

namespace judge {
namespace {

constexpr size_t head_size = 16 * KiB;
constexpr size_t tail_size = 16 * KiB;
constexpr size_t roomy_pipe = 1 * MiB;

}  // namespace

ErrorLog::ErrorLog(int copy) : copy_(copy) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0)
    throw std::system_error(errno, std::generic_category(), "cannot create a pipe");
  reading_end_ = Descriptor(ends[0]);
  writing_end_ = Descriptor(ends[1]);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
}

void ErrorLog::drain() {
  std::array<char, 16 * KiB> block;
  // Bounded, so that a flood cannot keep the launcher from checking the limits.
  for (size_t total = 0; total <= roomy_pipe;) {
    const ssize_t size = read(reading_end(), block.data(), block.size());
    if (size <= 0) return;
    if (head_.empty()) fcntl(reading_end(), F_SETPIPE_SZ, roomy_pipe);
    total += size;
    if (copy_ >= 0 && write(copy_, block.data(), size) < 0) copy_ = -1;
    const std::string_view fresh(block.data(), size);
    const std::string_view start = fresh.substr(0, head_size - head_.size());
    head_ += start;
    tail_ += fresh.substr(start.size());
    if (tail_.size() > tail_size) {
      tail_.erase(0, tail_.size() - tail_size);
      dropped_ = true;
    }
  }
}

std::string ErrorLog::text() const { return head_ + (dropped_ ? "\n[...]\n" : "") + tail_; }

}  // namespace judge
