#include "judge/sandbox/launcher/filter.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>

#include <cerrno>
#include <memory>
#include <stdexcept>

#include "judge/os/descriptor.hpp"

namespace judge {
namespace {

using Calls = std::initializer_list<const char*>;

// clang-format off
constexpr Calls harmless = {
    // Open descriptors.
    "read", "write", "readv", "writev", "pread64", "pwrite64", "lseek", "close", "close_range", "dup", "dup2",
    "dup3", "fstat", "ftruncate", "fadvise64", "getdents64", "pipe", "pipe2", "sendfile", "poll", "ppoll",
    "select", "pselect6",
    // Paths, without opening or changing them.
    "access", "faccessat", "faccessat2", "readlink", "readlinkat", "getcwd", "chdir", "fchdir", "umask",
    // Own memory, threads and signal handlers.
    "brk", "munmap", "mremap", "mprotect", "madvise", "msync", "futex", "set_tid_address", "set_robust_list",
    "rseq", "arch_prctl", "sched_yield", "rt_sigaction", "rt_sigprocmask", "rt_sigreturn", "rt_sigsuspend",
    "rt_sigtimedwait", "sigaltstack", "restart_syscall", "wait4", "waitid", "exit", "exit_group",
    // Time.
    "clock_gettime", "clock_getres", "clock_nanosleep", "nanosleep", "gettimeofday", "time", "times", "alarm",
    "setitimer", "getitimer", "pause",
    // Facts about itself.
    "getpid", "gettid", "getppid", "getpgrp", "getuid", "geteuid", "getgid", "getegid", "getgroups", "getcpu",
    "getrlimit", "getrusage", "getrandom", "uname", "sysinfo",
    // The launcher starts the program with this. A second use ends the run.
    "execveat"};

constexpr Calls harmless_for_toolchain = {"execve", "stat", "lstat", "newfstatat", "statfs", "fstatfs", "rmdir",
                                          "link", "linkat"};

// Libraries try these and then fall back on calls that can be checked.
constexpr Calls unimplemented = {"clone3", "openat2", "statx", "copy_file_range", "fchmodat2", "epoll_create1"};
constexpr Calls unsupported = {"fallocate", "getxattr", "lgetxattr", "fgetxattr", "listxattr", "flistxattr"};

// Contest code often raises its stack limit, and gives up if that fails.
constexpr Calls pretended = {"setrlimit", "fsync", "fdatasync"};
// clang-format on

constexpr scmp_datum_t large_mapping = 256 * MiB;

scmp_arg_cmp equals(unsigned index, scmp_datum_t value) { return {index, SCMP_CMP_EQ, value, 0}; }
scmp_arg_cmp lacks(unsigned index, scmp_datum_t bits) { return {index, SCMP_CMP_MASKED_EQ, bits, 0}; }

class FilterBuilder {
 public:
  FilterBuilder() {
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS);
    seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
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
  std::unique_ptr<void, decltype(&seccomp_release)> context_{seccomp_init(SCMP_ACT_TRACE(0)),
                                                             seccomp_release};
};

struct Filter {
  explicit Filter(bool toolchain) {
    FilterBuilder rules;
    rules.allow(harmless);
    rules.add(SCMP_ACT_ERRNO(ENOSYS), unimplemented);
    rules.add(SCMP_ACT_ERRNO(EOPNOTSUPP), unsupported);
    rules.add(SCMP_ACT_ERRNO(0), pretended);
    rules.allow({"prlimit64"}, {equals(0, 0), equals(2, 0)});
    rules.allow({"sched_getaffinity"}, {equals(0, 0)});
    for (const int command : {F_GETFD, F_SETFD, F_GETFL}) rules.allow({"fcntl"}, {equals(1, command)});
    rules.allow({"ioctl"}, {equals(1, TCGETS)});
    for (const int either : {MAP_SHARED, MAP_ANONYMOUS}) {
      rules.allow({"mmap"}, {{1, SCMP_CMP_LT, large_mapping, 0}, lacks(3, either)});
    }
    if (toolchain) {
      rules.allow(harmless_for_toolchain);
      rules.allow({"openat"}, {lacks(2, O_ACCMODE | O_CREAT | O_TRUNC)});
      rules.add(SCMP_ACT_ERRNO(0), {"utimensat"});
    }
    instructions = rules.instructions();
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

const sock_fprog& seccomp_filter(Policy policy) {
  if (policy == Policy::toolchain) {
    static const Filter for_toolchain(true);
    return for_toolchain.program;
  }
  static const Filter for_program(false);
  return for_program.program;
}

}  // namespace judge
