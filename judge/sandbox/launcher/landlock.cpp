#include "judge/sandbox/launcher/landlock.hpp"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/syscall.h>

#include <cerrno>

#include "judge/os/descriptor.hpp"

namespace judge {
namespace {

using Rights = std::uint64_t;

constexpr Rights truncate_right = 1ULL << 14;  // from ABI 3; older headers lack its name
constexpr Rights read_rights =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr Rights overwrite_rights = LANDLOCK_ACCESS_FS_WRITE_FILE | truncate_right;
constexpr Rights file_rights = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | overwrite_rights;
// No links, pipes or devices: the judge reads what a program leaves, and must not be led elsewhere.
constexpr Rights write_rights = read_rights | overwrite_rights | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                                LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                                LANDLOCK_ACCESS_FS_MAKE_REG;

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

bool restrict_files(const RunSpec& spec, int abi) {
  const Ruleset ruleset(abi);
  for (const std::string& path : spec.readable) ruleset.allow(path.c_str(), read_rights);
  for (const std::string& path : spec.writable) ruleset.allow(path.c_str(), write_rights);
  ruleset.allow("/dev/null", LANDLOCK_ACCESS_FS_READ_FILE | overwrite_rights);
  ruleset.allow("/dev/urandom", LANDLOCK_ACCESS_FS_READ_FILE);
  ruleset.allow(spec.input, LANDLOCK_ACCESS_FS_READ_FILE);  // as /dev/stdin
  return ruleset.enforce();
}

}  // namespace judge
