#include "judge/sandbox/launcher/supervisor.hpp"

#include <poll.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "judge/sandbox/launcher/error_log.hpp"
#include "judge/sandbox/launcher/gatekeeper.hpp"
#include "judge/sandbox/launcher/lookup_log.hpp"
#include "judge/sandbox/launcher/sampler.hpp"
#include "judge/sandbox/launcher/spawn.hpp"
#include "judge/sandbox/launcher/wall_clock.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr int trace_options = PTRACE_O_EXITKILL | PTRACE_O_TRACESECCOMP | PTRACE_O_TRACESYSGOOD |
                              PTRACE_O_TRACEEXEC | PTRACE_O_TRACECLONE | PTRACE_O_TRACEFORK |
                              PTRACE_O_TRACEVFORK;

Duration to_duration(timeval time) { return std::chrono::seconds(time.tv_sec) + Duration(time.tv_usec); }

bool is_pipe(int file) {
  struct stat info{};
  return fstat(file, &info) == 0 && S_ISFIFO(info.st_mode);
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
  explicit Supervisor(const RunSpec& spec)
      : spec_(spec),
        limits_(spec),
        gatekeeper_(spec, threads_, outcome_),
        wall_clock_(is_pipe(spec.input)),
        errors_(spec.error_copy),
        sampler_(spec) {}

  RunOutcome run(wire::Request& request, int landlock_abi) {
    main_ = spawn(spec_, errors_.take_writing_end().get(), landlock_abi);
    threads_.add(main_);
    outcome_.wrote_files = landlock_abi == 0;
    // The other side of a pipe must see it close when the program closes it.
    struct stat output{};
    request.input.close();
    if (fstat(request.output.get(), &output) == 0 && !S_ISREG(output.st_mode)) request.output.close();

    while (reap()) wait_for_news();

    errors_.drain();
    outcome_.errors = errors_.text();
    if (fstat(request.output.get(), &output) == 0 && output.st_size > spec_.limits.output) stop(Stop::output);
    if (outcome_.ulimit.empty() && !outcome_.succeeded()) infer_ulimit(landlock_abi > 0);
    if (outcome_.memory > spec_.limits.memory) outcome_.ulimit.clear();  // no lower limit makes it use more
    lookups_.write_to(spec_.lookup_log);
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
    next_check_ = Clock::now() + WallClock::tick;
    errors_drained_ = false;
    if (ending_) return;
    const Usage usage = threads_.measure();
    outcome_.memory = std::max(outcome_.memory, usage.memory);
    stack_size_ = usage.stack;
    if (usage.memory > spec_.limits.memory) {
      stop(Stop::memory);
    } else if (usage.cpu_time > spec_.limits.cpu_time * (1 + spec_.limits.overtime)) {
      stop(Stop::cpu_time);
    } else if (wall_clock_.advance(is_waiting_for_user()) - usage.waiting_for_core > spec_.limits.wall_time) {
      outcome_.blocked = threads_.blocked();
      stop(Stop::wall_time);
    } else if (stop_when_idle_ && threads_.any_waits_for_input()) {
      stop(Stop::idle);
    } else {
      sampler_.on_tick(threads_, main_, usage.cpu_time);
    }
  }

  bool is_waiting_for_user() const {
    return spec_.limits.waits_for_user && threads_.blocked() >= Blocked::reading;
  }

  void stop(Stop reason) {
    if (outcome_.stop == Stop::none) outcome_.stop = reason;
    if (threads_.contains(main_)) sampler_.on_end(main_);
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
    // Even a killed thread stops at its exit, if that is traced.
    if (ending_ && event == PTRACE_EVENT_EXIT) return tracee.resume();
    if (ending_) return end_all();
    if (first_stack_pointer_ == 0) return on_start(tracee, signal);
    if (event == PTRACE_EVENT_SECCOMP) return on_call(tracee);
    if (signal == (SIGTRAP | 0x80)) {
      sampler_.on_call_done(tracee);
      return gatekeeper_.on_result(tracee);
    }
    if (event == PTRACE_EVENT_EXIT) {
      if (tracee.id() == main_) sampler_.on_end(main_);
      return tracee.resume();
    }
    if (event == PTRACE_EVENT_EXEC) return on_exec(tracee);
    if (event != 0) return on_new_thread(tracee);
    if (signal == SIGXFSZ) return on_file_too_large();
    if (signal == SIGSEGV) on_fault(tracee);
    if (signal == SIGSTOP) sampler_.on_pause(tracee);
    // A new thread begins with SIGSTOP, and nothing may pause a run.
    const bool pauses = signal == SIGSTOP || signal == SIGTSTP || signal == SIGTTIN || signal == SIGTTOU;
    tracee.resume(pauses ? 0 : signal);
  }

  void on_start(const Tracee& tracee, int signal) {
    first_stack_pointer_ = tracee.stack_pointer();
    // The kernel answers with SIGSEGV if it cannot grant the program's global arrays.
    if (signal == SIGSEGV) {
      blame_if_capped({RLIMIT_AS, RLIMIT_DATA});
      return stop(Stop::memory);
    }
    const int at_exit = spec_.sampling == Sampling::allocations ? PTRACE_O_TRACEEXIT : 0;
    if (ptrace(PTRACE_SETOPTIONS, tracee.id(), 0, trace_options | at_exit) != 0) return end_all();
    tracee.resume();
  }

  void on_call(const Tracee& tracee) {
    const SystemCall call = tracee.call();
    if (spec_.lookup_log >= 0 && lookups_.note(tracee, call)) return tracee.resume();
    gatekeeper_.on_call(tracee, call);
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

  void on_file_too_large() {
    blame_if_capped({RLIMIT_FSIZE});
    stop(Stop::output);
  }

  void on_fault(const Tracee& tracee) {
    const bool is_main = tracee.id() == main_;
    const auto above_pointer = static_cast<Bytes>(tracee.fault_address() - tracee.stack_pointer());
    const auto depth = static_cast<Bytes>(first_stack_pointer_ - tracee.fault_address());
    const auto full_stack = static_cast<Bytes>(limits_.wanted(RLIMIT_STACK));
    // Large frames can use up the stack while touching little of it.
    const bool is_on_stack = above_pointer > -64 * KiB &&
                             (is_main ? depth > 0 && above_pointer < 1024 * GiB : above_pointer < full_stack);
    if (is_main) outcome_.stack_overflow = is_on_stack && depth > spec_.limits.memory - 256 * KiB;
    // A toolchain's process also gets this signal if there is no room to load it.
    if (spec_.policy == Policy::toolchain) blame_if_capped({RLIMIT_AS, RLIMIT_DATA});
    if (is_on_stack && (!is_main || depth <= full_stack - 256 * KiB))
      blame_if_capped({RLIMIT_STACK, RLIMIT_AS});
  }

  // Where the failed call itself was not seen, the way that the program ended is the only evidence.
  void infer_ulimit(bool confined) {
    if (!confined || limits_.is_capped(RLIMIT_NOFILE)) outcome_.ulimit = ulimits_behind(outcome_.errors);
    if (!confined && outcome_.signal == SIGSEGV) blame_if_capped({RLIMIT_STACK, RLIMIT_AS, RLIMIT_DATA});
  }

  void blame_if_capped(std::initializer_list<int> resources) {
    if (std::ranges::any_of(resources, [this](int resource) { return limits_.is_capped(resource); }))
      outcome_.ulimit = name_ulimits(resources);
  }

  void on_end(pid_t thread, int status, const rusage& usage) {
    threads_.remove(thread);
    const Duration cpu_time = to_duration(usage.ru_utime) + to_duration(usage.ru_stime);
    const bool killed = !ending_ && WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
    // The kernel counts this limit by samples, so it may strike somewhat early.
    if (killed && cpu_time <= spec_.limits.cpu_time &&
        to_seconds(cpu_time) * 2 > static_cast<double>(hard_ulimit(RLIMIT_CPU)))
      blame_if_capped({RLIMIT_CPU});
    if (thread != main_) {
      outcome_.child_killed |= killed;
      return;
    }
    outcome_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    outcome_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    outcome_.cpu_time = cpu_time;
    outcome_.memory = std::max(outcome_.memory, usage.ru_maxrss * KiB);
    if (outcome_.signal != SIGSEGV) outcome_.stack_overflow = false;
    if (outcome_.stop == Stop::memory && stack_size_ > spec_.limits.memory / 2)
      outcome_.stack_overflow = true;
    if (outcome_.signal == SIGXFSZ) on_file_too_large();
    if (outcome_.signal == SIGSYS) gatekeeper_.note_refusal("a system call of another architecture");
    // Untraced children are known only by their group, whose id is reserved while any of them lives.
    siginfo_t info{};
    const bool untraced = first_stack_pointer_ == 0;
    if (untraced && waitid(P_PGID, main_, &info, WEXITED | WNOHANG | WNOWAIT) == 0) kill(-main_, SIGKILL);
    end_all();
  }

  const RunSpec& spec_;
  ResourceLimits limits_;
  RunOutcome outcome_;
  Threads threads_;
  Gatekeeper gatekeeper_;
  LookupLog lookups_;
  WallClock wall_clock_;
  ErrorLog errors_;
  Sampler sampler_;
  pid_t main_ = 0;
  Clock::time_point next_check_ = Clock::now() + WallClock::tick;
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
