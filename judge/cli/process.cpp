#include "judge/cli/process.hpp"

#include <fcntl.h>
#include <malloc.h>

#include <csignal>
#include <future>
#include <thread>

#include "judge/compile/gcc/precompiled.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/sandbox/ulimit.hpp"

namespace judge {
namespace {

// The store and the added tests survive a kill at any moment, so an interrupt need not unwind:
// it ends the runs, removes the temporary files and dies.
void clean_up_on_interrupt() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  struct sigaction on_hangup{};
  sigaction(SIGHUP, nullptr, &on_hangup);
  const bool under_nohup = on_hangup.sa_handler == SIG_IGN;
  if (!under_nohup) sigaddset(&signals, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread([signals] {
    int number = 0;
    sigwait(&signals, &number);
    stop_launchers_for_exit();
    TemporaryFolder::remove_all_for_exit();
    if (isatty(STDERR_FILENO) != 0) print_raw("\r\x1b[K", STDERR_FILENO);
    std::signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
    raise(number);
  }).detach();
}

// Undoes what a parent process may have left that would change a result.
void settle_inherited_state() {
  // A closed standard stream would hand its number to the database.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDWR);
  }
  std::signal(SIGCHLD, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);  // so that the write fails, with a message
  raise_soft_ulimits();
  // A thread would otherwise get a stack as large as ulimit -s, and under ulimit -v, space is scarce.
  pthread_attr_t thread;
  pthread_attr_init(&thread);
  pthread_attr_setstacksize(&thread, 8 * MiB);
  pthread_setattr_default_np(&thread);
  if (hard_ulimit(RLIMIT_AS) != RLIM_INFINITY) mallopt(M_ARENA_MAX, 1);
}

Exit fail(const std::exception& error, Exit status) {
  Page(STDERR_FILENO).line({{"judge: ", Tone::bad}, with_ulimits_behind(error.what())}).print();
  return status;
}

Exit run(const std::function<Exit()>& work) {
  try {
    clean_up_on_interrupt();
    // Only the main thread's stack is bound by ulimit -s.
    const bool is_cramped = hard_ulimit(RLIMIT_STACK) < 1 * MiB;
    const Exit status = is_cramped ? std::async(std::launch::async, work).get() : work();
    start_requested_headers();
    return status;
  } catch (const InputError& error) {
    return fail(error, Exit::bad_input);
  } catch (const std::exception& error) {
    return fail(error, Exit::judge_failed);
  }
}

}  // namespace

int run_process(const std::function<Exit()>& work) {
  settle_inherited_state();
  return static_cast<int>(run(work));
}

}  // namespace judge
