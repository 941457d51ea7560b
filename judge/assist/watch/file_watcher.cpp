#include "judge/assist/watch/file_watcher.hpp"

#include <poll.h>
#include <sys/inotify.h>

#include <array>

#include "judge/model/error.hpp"

namespace judge {
namespace {

constexpr int forever = -1;
constexpr int settling_ms = 10;  // one save may be several writes
constexpr std::uint32_t folder_gone = IN_DELETE_SELF | IN_MOVE_SELF;

}  // namespace

FileWatcher::FileWatcher(const fs::path& file)
    : file_(fs::weakly_canonical(fs::absolute(file))), notices_(inotify_init1(IN_CLOEXEC)) {
  if (!notices_ || inotify_add_watch(notices_.get(), file_.parent_path().c_str(),
                                     IN_CLOSE_WRITE | IN_MOVED_TO | folder_gone) < 0) {
    throw_system_error("watch " + file.string());
  }
}

void FileWatcher::wait_for_save() {
  while (!saved_within(forever)) {
  }
  while (saved_within(settling_ms)) {
  }
}

bool FileWatcher::saved_within(int milliseconds) {
  pollfd source{notices_.get(), POLLIN, 0};
  if (poll(&source, 1, milliseconds) <= 0) return false;
  alignas(inotify_event) std::array<char, 4 * KiB> block;
  const ssize_t size = read(notices_.get(), block.data(), block.size());
  bool saved = false;
  for (ssize_t offset = 0; offset < size;) {
    const auto& notice = reinterpret_cast<const inotify_event&>(block[offset]);
    if ((notice.mask & folder_gone) != 0) throw InputError("the folder of {} is gone", file_.string());
    saved |= (notice.mask & IN_Q_OVERFLOW) != 0 || (notice.len > 0 && file_.filename() == notice.name);
    offset += static_cast<ssize_t>(sizeof notice + notice.len);
  }
  return saved;
}

}  // namespace judge
