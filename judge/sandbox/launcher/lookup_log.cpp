#include "judge/sandbox/launcher/lookup_log.hpp"

#include <fcntl.h>
#include <seccomp.h>
#include <sys/stat.h>

#include <system_error>

#include "judge/model/units.hpp"

namespace judge {
namespace {

constexpr size_t largest_log = 4 * MiB;

}  // namespace

bool LookupLog::note(const Tracee& tracee, const SystemCall& call) {
  const auto& args = call.args;
  switch (call.number) {
    case SCMP_SYS(open):
      return note_path(tracee, AT_FDCWD, args[0], args[1]);
    case SCMP_SYS(openat):
      return note_path(tracee, args[0], args[1], args[2]);
    case SCMP_SYS(access):
    case SCMP_SYS(execve):
    case SCMP_SYS(lstat):
    case SCMP_SYS(stat):
      return note_path(tracee, AT_FDCWD, args[0]);
    case SCMP_SYS(faccessat):
    case SCMP_SYS(faccessat2):
    case SCMP_SYS(newfstatat):
      return note_path(tracee, args[0], args[1]);
    default:
      return false;
  }
}

bool LookupLog::note_path(const Tracee& tracee, std::uint64_t folder, std::uint64_t path,
                          std::uint64_t flags) {
  if ((flags & (O_ACCMODE | O_CREAT | O_TRUNC)) != 0) return false;
  std::string name = tracee.absolute(static_cast<int>(folder), tracee.read_path(path));
  while (name.ends_with('/')) name.pop_back();
  if ((flags & O_DIRECTORY) != 0) name += '/';
  if (name.empty() || size_ > largest_log || inodes_.contains(name)) return true;
  struct stat info{};
  inodes_[name] = stat(name.c_str(), &info) == 0 ? info.st_ino : 0;
  size_ += name.size();
  return true;
}

void LookupLog::write_to(int file) const {
  if (size_ > largest_log) return;
  std::string text;
  for (const auto& [name, inode] : inodes_) text += std::to_string(inode) + ' ' + name + '\0';
  for (std::string_view rest = text; !rest.empty();) {
    const ssize_t written = write(file, rest.data(), rest.size());
    if (written < 0) throw std::system_error(errno, std::generic_category(), "cannot list a build's inputs");
    rest.remove_prefix(written);
  }
}

}  // namespace judge
