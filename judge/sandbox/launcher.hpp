#pragma once

#include <memory>
#include <stop_token>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/os/descriptor.hpp"
#include "judge/sandbox/run_spec.hpp"

namespace judge {

// A run met a hard limit that the judge inherited, so nothing can be concluded from it.
struct UlimitError : JudgeError {
  using JudgeError::JudgeError;
};

// A small helper process that starts, confines and measures one program at a time. A child's peak
// memory starts at its parent's size, so the judge must not be the parent.
class Launcher {
 public:
  explicit Launcher(bool confined);
  ~Launcher();

  void start(RunSpec spec);

  // Throws Cancelled if the token fires, JudgeError if the program could not be started, and UlimitError.
  RunOutcome wait(const std::stop_token& stop);

  // Ends the current run early, if there is one. Any thread may call these.
  void cancel();
  void stop_when_idle();  // as soon as it waits for input

  // It has died, or a run was started and never waited for.
  bool broken() const { return broken_; }

 private:
  struct Process;

  [[noreturn]] void fail();

  Descriptor socket_;
  std::unique_ptr<Process> process_;
  CrashMarks crash_marks_;  // of the current run
  bool broken_ = false;
};

// Ends every run and every launcher, for a process that is about to die. Threads that use a
// launcher block from then on, so that none of them takes the loss for a result.
void stop_launchers_for_exit();

// Turns this process into another program, which gets no blocked signal from it.
[[noreturn]] void replace_process(Strings command);

// Starts this program again, to outlive the caller, with no terminal or streams.
void start_in_background(const Strings& arguments);

}  // namespace judge
