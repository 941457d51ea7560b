#include "judge/sandbox/launcher/spawn.hpp"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <system_error>

#include "judge/sandbox/launcher/filter.hpp"
#include "judge/sandbox/launcher/landlock.hpp"
#include "judge/sandbox/launcher/resource_limits.hpp"

namespace judge {
namespace {

// All that the child needs is made beforehand: it shares the launcher's memory until it execs.
struct Launch {
  const RunSpec& spec;
  int error_pipe;
  int landlock_abi;
  const sock_fprog* filter;
  std::vector<const char*> arguments;
  std::vector<const char*> environment;
  pid_t launcher = getpid();
  const char* failed_step = nullptr;
  int failure = 0;
};

std::vector<const char*> pointers_to(const std::vector<std::string>& texts) {
  std::vector<const char*> pointers;
  pointers.reserve(texts.size() + 1);
  for (const std::string& text : texts) pointers.push_back(text.c_str());
  pointers.push_back(nullptr);
  return pointers;
}

// Returns the step that failed.
const char* become_program(const Launch& launch) {
  const RunSpec& spec = launch.spec;
  if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != launch.launcher || setpgid(0, 0) != 0) {
    return "tie the run to its launcher";
  }
  if (dup2(spec.input, 0) < 0 || dup2(spec.output, 1) < 0 || dup2(launch.error_pipe, 2) < 0) {
    return "connect the standard streams";
  }
  if (chdir(spec.writable.front().c_str()) != 0) return "enter the working folder";
  // An unconfined run is supervised only to log its lookups, and goes ahead even if it cannot be.
  const bool confined = launch.landlock_abi > 0;
  const bool traced = launch.filter != nullptr && ptrace(PTRACE_TRACEME, 0, 0, 0) == 0;
  if (confined && !traced) return "supervise the run (is the judge itself being traced?)";
  if (confined && !restrict_files(spec, launch.landlock_abi)) return "apply the Landlock rules";
  if (!ResourceLimits(spec).apply()) return "set the resource limits";
  // Some kernels would otherwise slow the program down with a mitigation that it does not need.
  const bool filtered = traced && syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER,
                                          SECCOMP_FILTER_FLAG_SPEC_ALLOW, launch.filter) == 0;
  if (confined && !filtered) return "apply the seccomp filter";
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  syscall(SYS_execveat, AT_FDCWD, launch.arguments[0], launch.arguments.data(), launch.environment.data(), 0);
  return "start the program";
}

int child_main(void* argument) {
  Launch& launch = *static_cast<Launch*>(argument);
  launch.failed_step = become_program(launch);
  launch.failure = errno;
  _exit(127);
}

}  // namespace

pid_t spawn(const RunSpec& spec, int error_pipe, int landlock_abi) {
  const FilterKind kind{.confines = landlock_abi > 0,
                        .is_toolchain = spec.policy == Policy::toolchain,
                        .has_runtime = !spec.probed.empty(),
                        .stops_at_lookups = spec.lookup_log >= 0,
                        .stops_at_allocations = spec.sampling == Sampling::allocations ||
                                                ResourceLimits(spec).is_memory_capped()};
  Launch launch{spec,
                error_pipe,
                landlock_abi,
                kind.confines || kind.stops_at_lookups ? &seccomp_filter(kind) : nullptr,
                pointers_to(spec.command),
                pointers_to(spec.environment)};
  hold_system_paths(spec);
  alignas(64) static std::array<char, 32 * KiB> stack;
  const pid_t pid = clone(child_main, stack.end(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (pid < 0) throw std::system_error(errno, std::generic_category(), "cannot start a process");
  if (launch.failed_step == nullptr) return pid;
  waitpid(pid, nullptr, 0);
  throw std::system_error(launch.failure, std::generic_category(),
                          spec.command[0] + ": cannot " + launch.failed_step);
}

}  // namespace judge
