#include "judge/sandbox/confinement.hpp"

#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace judge {

int landlock_abi() {
  int abi =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION));
  if (const char* forced = std::getenv("JUDGE_LANDLOCK_ABI")) abi = std::min(abi, std::atoi(forced));
  return std::max(abi, 0);
}

std::optional<std::string> confinement_obstacle() {
  if (landlock_abi() == 0) {
    return "Landlock is not available; it needs Linux 5.13 or later, with \"landlock\" in the lsm= boot "
           "option";
  }
  unsigned action = SECCOMP_RET_TRACE;
  if (syscall(SYS_seccomp, SECCOMP_GET_ACTION_AVAIL, 0, &action) != 0) {
    return "seccomp filters are not available; they need a kernel built with CONFIG_SECCOMP_FILTER";
  }
  int ptrace_scope = 0;
  std::ifstream("/proc/sys/kernel/yama/ptrace_scope") >> ptrace_scope;
  if (ptrace_scope > 1) {
    return "a process may not supervise its own children; that needs kernel.yama.ptrace_scope to be 0 or 1";
  }
  return std::nullopt;
}

}  // namespace judge
