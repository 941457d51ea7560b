#include "judge/sandbox/launcher/filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <algorithm>
#include <cerrno>
#include <ctime>
#include <map>
#include <memory>
#include <stdexcept>
#include <vector>

#include "judge/model/units.hpp"
#include "judge/os/descriptor.hpp"

namespace judge {
namespace {

using Calls = std::initializer_list<const char*>;

// clang-format off
// The kernel compiles the filter anew for each run, so a program's holds only the calls that every
// program makes, or that one may make in a loop. The gatekeeper passes the other harmless ones.
constexpr Calls frequent = {
    "read", "write", "readv", "writev", "pread64", "lseek", "close", "readlink", "munmap",
    "madvise", "futex", "set_tid_address", "set_robust_list", "rseq", "arch_prctl", "sched_yield",
    "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "gettimeofday", "times", "getrusage", "getrandom", "exit_group",
    "gettid",
    // The launcher starts the program with this. A second use ends the run.
    "execveat"};

constexpr Calls allocations = {"brk", "mremap", "mprotect"};

constexpr Calls harmless = {
    // Open descriptors.
    "pwrite64", "close_range", "dup", "dup2", "dup3", "fstat", "ftruncate", "fadvise64", "getdents64", "pipe",
    "pipe2", "sendfile", "poll", "ppoll", "select", "pselect6",
    // Paths, without opening or changing them.
    "readlinkat", "getcwd", "chdir", "fchdir", "umask",
    // Its own memory, threads, signals and time.
    "msync", "rt_sigsuspend", "rt_sigtimedwait", "sigaltstack", "restart_syscall", "wait4", "waitid", "exit",
    "nanosleep", "time", "alarm", "setitimer", "getitimer", "pause",
    // Facts about itself.
    "getpid", "getppid", "getpgrp", "getuid", "geteuid", "getgid", "getegid", "getgroups", "getcpu",
    "getrlimit", "uname", "sysinfo", "sched_get_priority_min", "sched_get_priority_max"};

constexpr Calls harmless_for_toolchain = {
    "statfs", "fstatfs", "rmdir", "link", "linkat",
    // The runtime of pandoc waits on its own descriptors with these.
    "epoll_create", "epoll_create1", "epoll_ctl", "epoll_wait", "epoll_pwait", "eventfd2"};

constexpr Calls harmless_lookups = {"access", "faccessat", "faccessat2"};
constexpr Calls toolchain_lookups = {"execve", "stat", "lstat"};

// Libraries try these and then fall back on calls that can be checked.
constexpr Calls unimplemented = {"clone3", "openat2", "statx", "copy_file_range", "fchmodat2", "epoll_create1"};
constexpr Calls unsupported = {"fallocate", "getxattr", "lgetxattr", "fgetxattr", "listxattr", "flistxattr",
                               "statfs", "fstatfs"};

// Contest code often raises its stack limit, and gives up if that fails.
constexpr Calls pretended = {"setrlimit", "fsync", "fdatasync"};
// clang-format on

constexpr scmp_datum_t large_mapping = 256 * MiB;

scmp_arg_cmp equals(unsigned index, scmp_datum_t value) { return {index, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp lacks(unsigned index, scmp_datum_t bits) { return {index, SCMP_CMP_MASKED_EQ, bits, 0}; }

class FilterBuilder {
 public:
  explicit FilterBuilder(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
  }

  // A call that this architecture or libseccomp lacks is left to the gatekeeper, which refuses it.
  void add(std::uint32_t action, Calls calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const char* call : calls) {
      const int number = seccomp_syscall_resolve_name(call);
      if (number >= 0)
        seccomp_rule_add_array(context_.get(), action, number, conditions.size(), conditions.begin());
    }
  }
  void allow(Calls calls, std::initializer_list<scmp_arg_cmp> conditions = {}) {
    add(SCMP_ACT_ALLOW, calls, conditions);
  }

  std::vector<sock_filter> instructions() const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    if (seccomp_export_bpf(context_.get(), file.get()) == 0) {
      std::vector<sock_filter> program(lseek(file.get(), 0, SEEK_CUR) / sizeof(sock_filter));
      if (pread(file.get(), program.data(), program.size() * sizeof(sock_filter), 0) > 0) return program;
    }
    throw std::runtime_error("cannot build the seccomp filter");
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

// Rules for the calls that look a path up and change nothing.
void add_lookups(FilterBuilder& rules, std::uint32_t action) {
  rules.add(action, harmless_lookups);
  rules.add(action, toolchain_lookups);
  rules.add(action, {"newfstatat"}, {lacks(3, AT_EMPTY_PATH)});
  rules.add(action, {"open"}, {lacks(1, O_ACCMODE | O_CREAT | O_TRUNC)});
  rules.add(action, {"openat"}, {lacks(2, O_ACCMODE | O_CREAT | O_TRUNC)});
}

FilterBuilder confining_rules(const FilterKind& kind) {
  FilterBuilder rules(SCMP_ACT_TRACE(0));
  rules.allow(frequent);
  rules.allow({"prlimit64"}, {equals(0, 0), equals(2, 0)});
  rules.allow({"clock_gettime"}, {{0, SCMP_CMP_LE, CLOCK_TAI, 0}});
  if (!kind.stops_at_allocations) {
    rules.allow(allocations);
    for (const int either : {MAP_SHARED, MAP_ANONYMOUS}) {
      rules.allow({"mmap"}, {{1, SCMP_CMP_LT, large_mapping, 0}, lacks(3, either | MAP_HUGETLB)});
    }
  }
  if (kind.is_toolchain || kind.has_runtime) {
    rules.allow(harmless);
    rules.add(SCMP_ACT_ERRNO(ENOTTY), {"ioctl"}, {equals(1, TCGETS)});
    for (const int request : {F_GETFD, F_SETFD, F_GETFL}) rules.allow({"fcntl"}, {equals(1, request)});
    if (!kind.stops_at_lookups) rules.allow(harmless_lookups);
  }
  if (kind.is_toolchain) {
    rules.allow(harmless_for_toolchain);
    rules.allow({"newfstatat"}, {{3, SCMP_CMP_MASKED_EQ, AT_EMPTY_PATH, AT_EMPTY_PATH}});  // fstat
    rules.add(SCMP_ACT_ERRNO(0), {"utimensat"});
    if (!kind.stops_at_lookups) add_lookups(rules, SCMP_ACT_ALLOW);
  }
  return rules;
}

FilterBuilder watching_rules() {
  FilterBuilder rules(SCMP_ACT_ALLOW);
  add_lookups(rules, SCMP_ACT_TRACE(0));
  rules.add(SCMP_ACT_ERRNO(ENOSYS), {"openat2", "statx"});
  return rules;
}

struct Filter {
  explicit Filter(const FilterKind& kind)
      : instructions((kind.confines ? confining_rules(kind) : watching_rules()).instructions()) {
    // On each install the kernel tries the filter on every call's number, to cache the results. That
    // costs a fifth of a tiny run, and it gives up at once on a filter that starts by reading an argument.
    instructions.insert(instructions.begin(),
                        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)));
    program = {static_cast<unsigned short>(instructions.size()), instructions.data()};
  }

  std::vector<sock_filter> instructions;
  sock_fprog program{};
};

}  // namespace

std::optional<int> standing_ruling(std::string_view call) {
  const std::pair<Calls, int> rulings[] = {{harmless, go_ahead},
                                           {harmless_lookups, go_ahead},
                                           {unimplemented, -ENOSYS},
                                           {unsupported, -EOPNOTSUPP},
                                           {pretended, 0}};
  for (const auto& [calls, ruling] : rulings) {
    if (std::ranges::contains(calls, call)) return ruling;
  }
  return std::nullopt;
}

const sock_fprog& seccomp_filter(const FilterKind& kind) {
  static std::map<FilterKind, Filter> filters;
  return filters.try_emplace(kind, kind).first->second.program;
}

}  // namespace judge
