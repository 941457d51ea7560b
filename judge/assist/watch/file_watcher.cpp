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
    : file_(fs::weakly_canonical(fs::absolute(file))),
      notices_(inotify_init1(IN_CLOEXEC)),
      folder_(watch_folder_of(file_)) {
  if (folder_ < 0) throw_system_error("watch " + file.string());
}

int FileWatcher::watch_folder_of(const fs::path& file) const {
  return inotify_add_watch(notices_.get(), file.parent_path().c_str(),
                           IN_CLOSE_WRITE | IN_MOVED_TO | folder_gone);
}

void FileWatcher::also_watch(const std::vector<fs::path>& files) {
  const std::lock_guard lock(mutex_);
  others_.clear();
  for (const fs::path& file : files) others_.emplace(watch_folder_of(file), file.filename());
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
  const std::lock_guard lock(mutex_);
  bool saved = false;
  for (ssize_t offset = 0; offset < size;) {
    const auto& notice = reinterpret_cast<const inotify_event&>(block[offset]);
    const std::string name = notice.len > 0 ? notice.name : "";
    if ((notice.mask & folder_gone) != 0 && notice.wd == folder_)
      throw InputError("the folder of {} is gone", file_.string());
    saved |= (notice.mask & IN_Q_OVERFLOW) != 0 || (notice.wd == folder_ && file_.filename() == name) ||
             others_.contains({notice.wd, name});
    offset += static_cast<ssize_t>(sizeof notice + notice.len);
  }
  return saved;
}

}  // namespace judge
