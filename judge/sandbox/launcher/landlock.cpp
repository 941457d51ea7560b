#include "judge/sandbox/launcher/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include <algorithm>
#include <cerrno>
#include <map>

#include "judge/os/descriptor.hpp"
#include "judge/sandbox/ulimit.hpp"

namespace judge {
namespace {

using Rights = std::uint64_t;

constexpr const char* null_device = "/dev/null";
constexpr const char* random_device = "/dev/urandom";

constexpr Rights truncate_right = 1ULL << 14;  // from ABI 3; older headers lack its name
constexpr Rights read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights overwrite_rights = LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
constexpr Rights file_rights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | overwrite_rights;
// No links, pipes or devices: the judge reads what a program leaves, and must not be led elsewhere.
constexpr Rights write_rights = read_rights | overwrite_rights | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                LANDLOCK_ACCESS_FS_MAKE_REG;

std::map<std::string, Descriptor, std::less<>>& system_paths() {
  static std::map<std::string, Descriptor, std::less<>> held;
  return held;
}

// Only ABI 1 is relied on. The system call rules cover truncation, the network and signals.
class Ruleset {
 public:
  explicit Ruleset(int abi)
      : handled_(((LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1) | (abi >= 3 ? truncate_right : 0)) {
    ruleset_ =
        Descriptor(static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled_, sizeof handled_, 0)));
  }

  // A rule that cannot be added only leaves the program with less.
  void allow(int fd, Rights rights) const {
    if (!add(fd, rights) && errno == EINVAL) add(fd, rights & file_rights);
  }
  void allow(const char* path, Rights rights) const {
    if (const auto held = system_paths().find(std::string_view(path)); held != system_paths().end()) {
      return allow(held->second.get(), rights);
    }
    if (const Descriptor file{open(path, O_PATH | O_CLOEXEC)}) allow(file.get(), rights);
  }
  bool enforce() const { return ruleset_ && syscall(SYS_landlock_restrict_self, ruleset_.get(), 0) == 0; }

 private:
  bool add(int fd, Rights rights) const {
    const landlock_path_beneath_attr rule{rights & handled_, fd};
    return syscall(SYS_landlock_add_rule, ruleset_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
  }

  Rights handled_;
  Descriptor ruleset_;
};

}  // namespace

void hold_system_paths(const RunSpec& spec) {
  static const size_t most_held = hard_ulimit(RLIMIT_NOFILE) < 64 ? 0 : 32;
  const auto hold = [](const std::string& path) {
    const bool is_fixed = path.starts_with("/usr/") || path.starts_with("/etc/") ||
                          path.starts_with("/sys/") || path == null_device || path == random_device;
    const bool is_a_test = path.contains("/share/judge/");
    if (!is_fixed || is_a_test || system_paths().size() >= most_held || system_paths().contains(path)) return;
    system_paths().emplace(path, Descriptor(open(path.c_str(), O_PATH | O_CLOEXEC)));
  };
  std::ranges::for_each(spec.readable, hold);
  hold(null_device);
  hold(random_device);
}

bool restrict_files(const RunSpec& spec, int abi) {
  const Ruleset ruleset(abi);
  for (const std::string& path : spec.readable) ruleset.allow(path.c_str(), read_rights);
  for (const std::string& path : spec.writable) ruleset.allow(path.c_str(), write_rights);
  ruleset.allow(null_device, LANDLOCK_ACCESS_FS_READ_FILE | overwrite_rights);
  ruleset.allow(random_device, LANDLOCK_ACCESS_FS_READ_FILE);
  ruleset.allow(spec.input, LANDLOCK_ACCESS_FS_READ_FILE);  // as /dev/stdin
  return ruleset.enforce();
}

}  // namespace judge
