#pragma once

#include <string>
#include <vector>

#include "judge/model/units.hpp"

namespace judge {

struct RunLimits {
  Duration cpu_time = {};
  Duration wall_time = {};      // not counting the time spent waiting for a free core
  Bytes memory = 0;             // resident; the stack may take all of it
  Bytes output = 0;             // for standard output and for each file
  double overtime = 0.1;        // it is stopped this share past its CPU time, which shows how near it came
  bool waits_for_user = false;  // so the wall clock stands still while it is blocked on its input or output
};

// Which limit made the sandbox stop a program.
enum class Stop { none, cpu_time, wall_time, memory, output, cancelled, idle };

// What a program that was not running was doing instead. Of several threads, the last of these counts.
enum class Blocked { otherwise, sleeping, reading, writing };

struct RunFacts {
  int exit_status = 0;
  int signal = 0;  // the one that ended it, or 0
  Stop stop = Stop::none;
  Blocked blocked = Blocked::otherwise;  // when it was stopped by the wall clock
  Duration cpu_time = {};                // user plus system
  Bytes memory = 0;
  Bytes refused_allocation = 0;  // the size of a request that the kernel turned down
  bool stack_overflow = false;
  bool wrote_files = false;
  bool child_killed = false;  // by SIGKILL from outside, as when the machine runs out of memory
};

// How a language's runtime reports a crash on standard error; docs/languages.md describes them.
struct CrashMarks {
  std::vector<std::string> exception;
  std::vector<std::string> out_of_memory;
  std::vector<std::string> patterns = {};
  std::string in_thread = {};
};

// What happened to a program. Facts only: verdict_rules.hpp gives them meaning.
struct RunOutcome : RunFacts {
  std::string errors;        // the start and the end of standard error
  std::string refused;       // the first action that the sandbox refused
  std::string missing_file;  // one that it looked for in its working folder
  std::string ulimit;        // the inherited limit that it ran into, if any; then the rest means nothing
  CrashMarks crash_marks;    // as the run was given them

  bool mentions(std::string_view text) const { return errors.contains(text); }
  bool exited() const { return stop == Stop::none && signal == 0; }
  bool succeeded() const { return exited() && exit_status == 0; }
};

}  // namespace judge
