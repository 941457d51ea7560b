#include "judge/sandbox/launcher/gatekeeper.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <memory>
#include <utility>

#include "judge/sandbox/launcher/filter.hpp"

namespace judge {
namespace {

using CString = std::unique_ptr<char, decltype(&free)>;

std::string own_path(const Descriptor& file) { return "/proc/self/fd/" + std::to_string(file.get()); }

std::string real_path(const std::string& path) {
  const CString resolved(realpath(path.c_str(), nullptr), free);
  return resolved ? resolved.get() : "";
}

bool is_beneath(const Descriptor& file, const std::vector<std::string>& roots) {
  std::array<char, PATH_MAX> target;
  const ssize_t size = readlink(own_path(file).c_str(), target.data(), target.size());
  if (size <= 0 || size == std::ssize(target)) return false;
  const std::string path = std::string(target.data(), size) + "/";
  const auto holds = [&](const std::string& root) { return !root.empty() && path.starts_with(root + "/"); };
  return std::ranges::any_of(roots, holds) || std::ranges::any_of(roots, holds, real_path);
}

int count_entries(const std::vector<std::string>& folders) {
  int count = 0;
  for (const std::string& folder : folders) {
    const std::unique_ptr<DIR, int (*)(DIR*)> listing(opendir(folder.c_str()), closedir);
    while (listing && readdir(listing.get()) != nullptr) ++count;
  }
  return count;
}

bool is_among(std::uint64_t value, std::initializer_list<std::uint64_t> values) {
  return std::ranges::contains(values, value);
}

std::string name_of_call(long number) {
  const CString name(seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, static_cast<int>(number)), free);
  return name ? name.get() : std::to_string(number);
}

std::string describe(const std::string& name) {
  const auto names_any = [&](std::initializer_list<const char*> parts) {
    return std::ranges::any_of(parts, [&](const char* part) { return name.contains(part); });
  };
  if (names_any({"socket", "connect", "bind"})) return "using the network (" + name + ")";
  if (names_any({"chmod", "chown", "utime", "xattr", "truncate"})) return "changing a file (" + name + ")";
  if (names_any({"ptrace", "process_vm", "pidfd"})) return "reaching into another process (" + name + ")";
  return "the system call " + name;
}

}  // namespace

void Gatekeeper::on_call(const Tracee& tracee, const SystemCall& call) {
  const auto& args = call.args;
  const int first = static_cast<int>(args[0]);
  switch (call.number) {
    case SCMP_SYS(open):
      return open_file(tracee, args[0], args[1]);
    case SCMP_SYS(creat):
      return open_file(tracee, args[0], O_WRONLY | O_CREAT | O_TRUNC);
    case SCMP_SYS(openat):
      return open_file(tracee, args[1], args[2]);
    case SCMP_SYS(stat):
      return stat_file(tracee, AT_FDCWD, args[0], args[1], 0);
    case SCMP_SYS(lstat):
      return stat_file(tracee, AT_FDCWD, args[0], args[1], AT_SYMLINK_NOFOLLOW);
    case SCMP_SYS(newfstatat):
      return stat_file(tracee, first, args[1], args[2], static_cast<int>(args[3]));
    case SCMP_SYS(chmod):
      return change_mode(tracee, AT_FDCWD, tracee.read_path(args[0]), args[1]);
    case SCMP_SYS(fchmod):
      return change_mode(tracee, first, "", args[1]);
    case SCMP_SYS(fchmodat):
      return change_mode(tracee, first, tracee.read_path(args[1]), args[2]);
    case SCMP_SYS(mkdir):
    case SCMP_SYS(mkdirat):
      if (!is_toolchain()) return refuse(tracee, "making a folder", EACCES);
      if (may_create_file(tracee)) tracee.resume();
      return;
    case SCMP_SYS(unlink):
    case SCMP_SYS(unlinkat):
    case SCMP_SYS(rename):
    case SCMP_SYS(renameat):
    case SCMP_SYS(renameat2):
      ++unlisted_files_;
      return await_result(tracee, [this](long result) {
        if (result == -EACCES || result == -EXDEV) note_refusal("removing or renaming a file");
      });
    case SCMP_SYS(clone):
      return start_thread(tracee, args[0]);
    case SCMP_SYS(fork):
    case SCMP_SYS(vfork):
      return start_thread(tracee, 0);
    case SCMP_SYS(execve):
      return refuse(tracee, "running another program (" + tracee.read_path(args[0]) + ")", EACCES);
    case SCMP_SYS(kill):
    case SCMP_SYS(tkill):
    case SCMP_SYS(tgkill):
      return allow_if(threads_.contains(first), tracee, "signalling another process");
    case SCMP_SYS(sched_getaffinity):
    case SCMP_SYS(sched_getparam):
    case SCMP_SYS(sched_getscheduler):
      return allow_if(first == 0 || threads_.contains(first), tracee, "inspecting another process");
    case SCMP_SYS(sched_setscheduler):
      // Some runtimes set each new thread's priority, and complain if they cannot.
      if (first == 0 || threads_.contains(first)) return tracee.answer(0);
      return refuse(tracee, "reaching into another process (sched_setscheduler)", EPERM);
    case SCMP_SYS(clock_gettime):
    case SCMP_SYS(clock_getres):
    case SCMP_SYS(clock_nanosleep):
      // Such a clock's id holds that of the process whose CPU time it tells.
      return allow_if(first >= 0 || ~(first >> 3) == 0 || threads_.contains(~(first >> 3)), tracee,
                      "inspecting another process");
    case SCMP_SYS(prlimit64):
      if (first != 0 && !threads_.contains(first)) return refuse(tracee, "inspecting another process", EPERM);
      return args[2] == 0 ? tracee.resume() : tracee.answer(0);
    case SCMP_SYS(mmap):
      return map_memory(tracee, args[1], args[2], args[3]);
    case SCMP_SYS(mremap):
    case SCMP_SYS(mprotect):
      return await_result(tracee, [this, size = args[call.number == SCMP_SYS(mremap) ? 2 : 1]](long result) {
        if (result == -ENOMEM) note_refused_memory(size);
      });
    case SCMP_SYS(brk):
      return await_result(tracee, [this, wanted = args[0]](std::uint64_t granted) {
        if (granted < wanted) note_refused_memory(wanted - granted);
      });
    case SCMP_SYS(fcntl):
      // Not O_ASYNC, F_SETOWN or leases, which send signals, and not locks, which stall others.
      return allow_if(is_among(args[1], {F_GETFD, F_SETFD, F_GETFL, F_DUPFD, F_DUPFD_CLOEXEC}) ||
                          (args[1] == F_SETFL && (args[2] & O_ASYNC) == 0),
                      tracee, describe("fcntl"));
    case SCMP_SYS(ioctl):
      return is_among(args[1], {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}) ? tracee.resume()
                                                                       : tracee.answer(-ENOTTY);
    case SCMP_SYS(prctl):
      return is_among(args[0], {PR_SET_NAME, PR_GET_NAME}) ? tracee.resume() : tracee.answer(-EINVAL);
    default:
      break;
  }
  const std::string name = name_of_call(call.number);
  if (std::ranges::contains(spec_.system_calls, name)) return tracee.resume();
  const std::optional<int> ruling = standing_ruling(name);
  if (!ruling && is_probed(name)) return tracee.answer(-EPERM);
  if (!ruling) return refuse(tracee, describe(name), EPERM);
  ruling == go_ahead ? tracee.resume() : tracee.answer(*ruling);
}

void Gatekeeper::on_result(const Tracee& tracee) {
  if (const auto awaited = awaited_.extract(tracee.id())) awaited.mapped()(tracee.result());
  tracee.resume();
}

void Gatekeeper::note_refusal(const std::string& action) {
  if (outcome_.refused.empty()) outcome_.refused = action;
}

bool Gatekeeper::is_probed(const std::string& name) const {
  return std::ranges::contains(spec_.probed, name);
}

void Gatekeeper::note_refused_reading(const std::string& path) {
  const auto holds = [&](const std::string& place) { return (path + "/").starts_with(place + "/"); };
  if (std::ranges::none_of(spec_.probed, holds)) note_refusal("reading " + path);
}

void Gatekeeper::note_refused_memory(std::uint64_t size) {
  outcome_.refused_allocation = static_cast<Bytes>(std::min<std::uint64_t>(size, INT64_MAX));
  if (limits_.is_memory_capped() && size < limits_.wanted(RLIMIT_AS))
    outcome_.ulimit = name_ulimits({RLIMIT_AS, RLIMIT_DATA});
}

void Gatekeeper::map_memory(const Tracee& tracee, std::uint64_t size, std::uint64_t protection,
                            std::uint64_t flags) {
  // Shared and huge pages can take up memory without counting as resident.
  if ((flags & MAP_HUGETLB) != 0) return tracee.answer(-ENOMEM);
  if ((flags & MAP_SHARED) != 0 && (flags & MAP_ANONYMOUS) != 0)
    return refuse(tracee, "mapping shared memory", EPERM);
  // This is how malloc asks for a thread's own arena, which it can do without.
  if (protection == PROT_NONE && (flags & MAP_NORESERVE) != 0 && size <= 128 * MiB) return tracee.resume();
  await_result(tracee, [=, this](long result) {
    if (result == -ENOMEM) note_refused_memory(size);
  });
}

void Gatekeeper::open_file(const Tracee& tracee, std::uint64_t path, std::uint64_t flags) {
  const std::string name = tracee.read_path(path);
  const std::uint64_t mode = flags & O_ACCMODE;
  // Landlock does not check these forms, or not in every ABI.
  if (mode == O_ACCMODE || (flags & O_PATH) != 0 || (mode == O_RDONLY && (flags & O_TRUNC) != 0)) {
    return refuse(tracee, "opening " + name, EACCES);
  }
  // Nothing that is worth noting can come of this, and a runtime does it dozens of times.
  const bool reads_library = mode == O_RDONLY && (flags & O_CREAT) == 0 && name.starts_with("/usr/lib/") &&
                             !name.contains("..") && std::ranges::contains(spec_.readable, "/usr/lib");
  if (reads_library && !limits_.is_capped(RLIMIT_NOFILE)) return tracee.resume();
  const bool is_nameless = (flags & O_TMPFILE) == O_TMPFILE;
  if ((is_nameless || (flags & O_CREAT) != 0) && !may_create_file(tracee)) return;
  if (is_nameless) ++unlisted_files_;
  await_result(tracee, [=, this](long result) {
    if (result == -EACCES && !is_probed(name))
      mode == O_RDONLY ? note_refused_reading(name) : note_refusal("writing to " + name);
    if (result == -EMFILE && limits_.is_capped(RLIMIT_NOFILE))
      outcome_.ulimit = name_ulimits({RLIMIT_NOFILE});
    // A traceback looks for the source of code that has none, under a name such as <string>.
    if (result == -ENOENT && !name.starts_with('/') && !name.starts_with('<')) outcome_.missing_file = name;
    // What an interpreter tried before it opened its script was not the script's doing.
    if (result >= 0 && spec_.command.size() > 1 && std::ranges::contains(spec_.command, name) &&
        !std::exchange(script_opened_, true)) {
      outcome_.refused.clear();
      outcome_.missing_file.clear();
    }
  });
}

// Landlock does not hide a file's size, and the size of an answer can give it away.
void Gatekeeper::stat_file(const Tracee& tracee, int folder, std::uint64_t path, std::uint64_t result,
                           int flags) {
  const std::string name = tracee.read_path(path);
  if (name.empty() && (flags & AT_EMPTY_PATH) == 0) return tracee.answer(-ENOENT);
  // This is how fstat arrives. With no other thread, the path is still empty when the kernel reads it.
  if (name.empty() && threads_.count() == 1 && tracee.is_readable(path)) return tracee.resume();
  if (name.starts_with("/proc/") && !name.starts_with("/proc/self"))
    return refuse(tracee, "inspecting another process", EACCES);
  const Descriptor file = tracee.locate(folder, name, (flags & AT_SYMLINK_NOFOLLOW) == 0);
  struct stat info{};
  if (!file || fstat(file.get(), &info) != 0) return tracee.answer(name.empty() ? -EBADF : -errno);
  const bool is_own = name.empty() || name == "/dev/stdin";
  if (!is_own && S_ISREG(info.st_mode) && !is_beneath(file, spec_.readable) &&
      !is_beneath(file, spec_.writable)) {
    note_refused_reading(name);
    return tracee.answer(-EACCES);
  }
  tracee.answer(tracee.write(result, &info, sizeof info) ? 0 : -EFAULT);
}

void Gatekeeper::change_mode(const Tracee& tracee, int folder, const std::string& path, mode_t mode) {
  const Descriptor file = tracee.locate(folder, path, true);
  struct stat info{};
  if (!file || fstat(file.get(), &info) != 0) return tracee.answer(-errno);
  if (!S_ISREG(info.st_mode) || !is_beneath(file, spec_.writable)) {
    return refuse(tracee, "changing a file (chmod)", EPERM);
  }
  tracee.answer(chmod(own_path(file).c_str(), (mode & 0755) | S_IRUSR) == 0 ? 0 : -errno);
}

void Gatekeeper::start_thread(const Tracee& tracee, std::uint64_t flags) {
  constexpr std::uint64_t ordinary = CSIGNAL | CLONE_VM | CLONE_FS | CLONE_FILES | CLONE_SIGHAND |
                                     CLONE_VFORK | CLONE_THREAD | CLONE_SYSVSEM | CLONE_SETTLS |
                                     CLONE_PARENT_SETTID | CLONE_CHILD_SETTID | CLONE_CHILD_CLEARTID |
                                     CLONE_DETACHED;
  if ((flags & ~ordinary) != 0 || ((flags & CLONE_THREAD) == 0 && !is_toolchain())) {
    return refuse(tracee, "starting a process (fork)", EPERM);
  }
  if (threads_.count() > max_threads) {
    return refuse(tracee, "starting more than " + std::to_string(max_threads) + " threads", EAGAIN);
  }
  await_result(tracee, [this](long result) {
    if (result == -EAGAIN) outcome_.ulimit = name_ulimits({RLIMIT_NPROC});
  });
}

// Each file's size is limited, so this bounds the disk space that a run can take.
bool Gatekeeper::may_create_file(const Tracee& tracee) {
  const int limit = is_toolchain() ? spec_.toolchain_files : max_new_files;
  if (!std::exchange(outcome_.wrote_files, true)) given_files_ = count_entries(spec_.writable);
  // A program has no folders, so listing its own tells a new file from one that it opens again.
  const int files =
      is_toolchain() ? creations_++ : count_entries(spec_.writable) - given_files_ + unlisted_files_;
  if (files < limit) return true;
  refuse(tracee, "writing more than " + std::to_string(limit) + " files", EDQUOT);
  return false;
}

void Gatekeeper::await_result(const Tracee& tracee, std::function<void(long)> note) {
  awaited_[tracee.id()] = std::move(note);
  tracee.resume_until_result();
}

void Gatekeeper::allow_if(bool allowed, const Tracee& tracee, const std::string& action) {
  allowed ? tracee.resume() : refuse(tracee, action, EPERM);
}

void Gatekeeper::refuse(const Tracee& tracee, const std::string& action, int error) {
  note_refusal(action);
  tracee.answer(-error);
}

}  // namespace judge
