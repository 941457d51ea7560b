// judge-launcher ABI: runs programs one at a time, as told through the socket on standard input.
// ABI is the Landlock version to use; 0 runs them unconfined.

#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "judge/sandbox/launcher/supervisor.hpp"

namespace {

// Root keeps only the right to ignore file modes, so that it can judge another user's package.
// Landlock still decides which files. With no_new_privs, exec gives nothing back.
bool drop_privileges() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> held{};
  if (syscall(SYS_capget, &header, held.data()) != 0) return false;
  const unsigned kept = held[0].effective & (1U << CAP_DAC_OVERRIDE);
  held = {{{kept, kept, 0}, {}}};
  return syscall(SYS_capset, &header, held.data()) == 0 && prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

void detach_from_judge() {
  closefrom(3);
  setpgid(0, 0);
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // The end of the socket is the only order to quit, so a run is always cleaned up.
  sigset_t all;
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
}

}  // namespace

int main(int argc, char** argv) {
  using namespace judge;
  if (argc != 2 || !drop_privileges()) return 2;
  detach_from_judge();
  const int landlock_abi = std::atoi(argv[1]);
  while (std::optional<wire::Request> request = wire::receive_request(STDIN_FILENO)) {
    if (request->order != wire::Order::run) continue;  // meant for a run that has ended
    wire::Reply reply;
    try {
      reply.outcome = supervise(*request, landlock_abi);
    } catch (const std::exception& error) {
      reply.failure = error.what();
    }
    wire::send_reply(STDIN_FILENO, reply);
  }
}
