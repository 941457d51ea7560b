#include "judge/sandbox/launcher/supervisor.hpp"

#include <poll.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <stdexcept>

#include "judge/sandbox/launcher/error_log.hpp"
#include "judge/sandbox/launcher/gatekeeper.hpp"
#include "judge/sandbox/launcher/spawn.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr Duration tick = 5ms;
constexpr int trace_options = PTRACE_O_EXITKILL | PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD |
                              PTRACE_O_TRACEEXEC | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                              PTRACE_O_TRACEVFORK;

Duration to_duration(timeval time) { return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec); }

Bytes highest_stack_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  return static_cast<Bytes>(std::min<rlim_t>(limit.rlim_max, INT64_MAX));
}

int child_signals() {
  static const int fd = [] {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
  }();
  return fd;
}

class Supervisor {
 public:
  explicit Supervisor(const RunSpec& spec) : spec_(spec), gatekeeper_(spec, threads_, outcome_) {}

  RunOutcome run(wire::Request& request, int landlock_abi) {
    main_ = spawn(spec_, errors_.take_writing_end().get(), landlock_abi);
    threads_.add(main_);
    outcome_.wrote_files = landlock_abi == 0;
    // The other side of a pipe must see it close when the program closes it.
    struct stat output {};
    request.input.close();
    if (fstat(request.output.get(), &output) == 0 && !S_ISREG(output.st_mode)) request.output.close();

    while (reap()) wait_for_news();

    errors_.drain();
    outcome_.errors = errors_.text();
    if (fstat(request.output.get(), &output) == 0 && output.st_size > spec_.limits.output) stop(Stop::output);
    if (outcome_.stack_overflow && outcome_.signal == SIGSEGV &&
        highest_stack_limit() < spec_.limits.memory) {
      throw std::runtime_error(
          "the stack could not grow to the memory limit, because of this shell's ulimit -H -s");
    }
    return outcome_;
  }

 private:
  // Handles what the run's threads have to report. False once none is left.
  bool reap() {
    while (Clock::now() < next_check_) {
      int status = 0;
      rusage usage{};
      const pid_t thread = wait4(-1, &status, __WALL | WNOHANG, &usage);
      if (thread <= 0) return thread == 0;
      WIFSTOPPED(status) ? on_stop(Tracee(thread), status) : on_end(thread, status, usage);
    }
    check_limits();
    more_to_reap_ = true;
    return true;
  }

  void wait_for_news() {
    // Waking for each line of a chatty program would add to its CPU time, so wake once a tick.
    pollfd sources[] = {{child_signals(), POLLIN, 0},
                        {ending_ ? -1 : STDIN_FILENO, POLLIN, 0},
                        {errors_drained_ ? -1 : errors_.reading_end(), POLLIN, 0}};
    const auto timeout = std::chrono::ceil<std::chrono::milliseconds>(next_check_ - Clock::now()).count();
    poll(sources, std::size(sources), std::exchange(more_to_reap_, false) || timeout < 0 ? 0 : timeout);
    signalfd_siginfo signal;
    if (sources[0].revents != 0) std::ignore = read(child_signals(), &signal, sizeof signal);
    if (sources[1].revents != 0) {
      const std::optional<wire::Request> request = wire::receive_request(STDIN_FILENO);
      stop_when_idle_ = request && request->order == wire::Order::stop_when_idle;
      if (!stop_when_idle_) stop(Stop::cancelled);
    }
    if (sources[2].revents != 0) {
      errors_.drain();
      errors_drained_ = true;
    }
  }

  void check_limits() {
    next_check_ = Clock::now() + tick;
    errors_drained_ = false;
    if (ending_) return;
    const Usage usage = threads_.measure();
    outcome_.memory = std::max(outcome_.memory, usage.memory);
    stack_size_ = usage.stack;
    if (usage.memory > spec_.limits.memory) {
      stop(Stop::memory);
    } else if (usage.cpu_time > spec_.limits.cpu_time * (1 + spec_.limits.overtime)) {
      stop(Stop::cpu_time);
    } else if (Clock::now() - started_ - usage.waiting_for_core > spec_.limits.wall_time) {
      stop(Stop::wall_time);
    } else if (stop_when_idle_ && threads_.any_waits_for_input()) {
      stop(Stop::idle);
    }
  }

  void stop(Stop reason) {
    if (outcome_.stop == Stop::none) outcome_.stop = reason;
    end_all();
  }

  void end_all() {
    ending_ = true;
    threads_.kill_all();
  }

  void on_stop(const Tracee& tracee, int status) {
    const int signal = WSTOPSIG(status);
    const int event = status >> 16;
    threads_.add(tracee.id());
    if (ending_) return end_all();
    if (first_stack_pointer_ == 0) return on_start(tracee, signal);
    if (event == PTRACE_EVENT_SECCOMP) return gatekeeper_.on_call(tracee);
    if (signal == (SIGTRAP | 0x80)) return gatekeeper_.on_result(tracee);
    if (event == PTRACE_EVENT_EXEC) return on_exec(tracee);
    if (event != 0) return on_new_thread(tracee);
    if (signal == SIGXFSZ) return stop(Stop::output);
    if (signal == SIGSEGV && tracee.id() == main_) outcome_.stack_overflow = ran_out_of_stack(tracee);
    // A new thread begins with SIGSTOP, and nothing may pause a run.
    const bool pauses = signal == SIGSTOP || signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU;
    tracee.resume(pauses ? 0 : signal);
  }

  void on_start(const Tracee& tracee, int signal) {
    first_stack_pointer_ = tracee.stack_pointer();
    // The kernel answers with SIGSEGV if it cannot grant the program's global arrays.
    if (signal == SIGSEGV) return stop(Stop::memory);
    if (ptrace(PTRACE_SETOPTIONS, tracee.id(), 0, trace_options) != 0) return end_all();
    tracee.resume();
  }

  void on_exec(const Tracee& tracee) {
    if (spec_.policy != Policy::toolchain) {
      gatekeeper_.note_refusal("running another program");
      return end_all();
    }
    // A thread that execs takes its process's id, and its old id is never reaped.
    if (tracee.event_thread() != tracee.id()) threads_.remove(tracee.event_thread());
    tracee.resume();
  }

  // Counts the thread before it first runs, unless it has already come and gone.
  void on_new_thread(const Tracee& parent) {
    siginfo_t info{};
    const pid_t thread = parent.event_thread();
    if (waitid(P_PID, thread, &info, WEXITED | WNOHANG | WNOWAIT | __WALL) == 0) threads_.add(thread);
    parent.resume();
  }

  // Large frames can use up the stack while touching little of it.
  bool ran_out_of_stack(const Tracee& tracee) const {
    const auto depth = static_cast<Bytes>(first_stack_pointer_ - tracee.stack_pointer());
    const auto fault_depth = static_cast<Bytes>(first_stack_pointer_ - tracee.fault_address());
    return fault_depth > std::min(spec_.limits.memory, highest_stack_limit()) - 256 * KiB &&
           fault_depth < depth + 64 * KiB && depth < 1024 * GiB;
  }

  void on_end(pid_t thread, int status, const rusage& usage) {
    threads_.remove(thread);
    if (thread != main_) {
      outcome_.child_killed |= !ending_ && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
      return;
    }
    outcome_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    outcome_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome_.cpu_time = to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    outcome_.wall_time = std::chrono::duration_cast<Duration>(Clock::now() - started_);
    outcome_.memory = std::max(outcome_.memory, usage.ru_maxrss * KiB);
    if (outcome_.signal != SIGSEGV) outcome_.stack_overflow = false;
    if (outcome_.stop == Stop::memory && stack_size_ > spec_.limits.memory / 2)
      outcome_.stack_overflow = true;
    if (outcome_.signal == SIGXFSZ) stop(Stop::output);
    if (outcome_.signal == SIGSYS) gatekeeper_.note_refusal("a system call of another architecture");
    // Untraced children are known only by their group, whose id is reserved while any of them lives.
    siginfo_t info{};
    const bool untraced = first_stack_pointer_ == 0;
    if (untraced && waitid(P_PGID, main_, &info, WEXITED | WNOHANG | WNOWAIT) == 0) kill(-main_, SIGKILL);
    end_all();
  }

  const RunSpec& spec_;
  RunOutcome outcome_;
  Threads threads_;
  Gatekeeper gatekeeper_;
  ErrorLog errors_;
  pid_t main_ = 0;
  Clock::time_point started_ = Clock::now();
  Clock::time_point next_check_ = started_ + tick;
  std::uint64_t first_stack_pointer_ = 0;
  Bytes stack_size_ = 0;
  bool ending_ = false;
  bool more_to_reap_ = false;
  bool stop_when_idle_ = false;
  bool errors_drained_ = false;
};

}  // namespace

RunOutcome supervise(wire::Request& request, int landlock_abi) {
  return Supervisor(request.spec).run(request, landlock_abi);
}

}  // namespace judge
