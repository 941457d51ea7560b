#include <sched.h>

#include "judge/cli/shared_options.hpp"
#include "judge/compile/gcc/usual.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  bool background = false;
};

// The compiler inherits the priority, so it runs only on a core that nothing else wants.
void build_in_background() {
  closefrom(STDERR_FILENO + 1);
  setpgid(0, 0);
  const sched_param none{};
  sched_setscheduler(0, SCHED_IDLE, &none);
  Sandbox sandbox(1);
  PrecompiledHeader::build_requested(sandbox);
}

// A machine that builds packages may be unable to confine; the headers are then built on first use.
void install_headers() {
  try {
    Sandbox sandbox;
    install_usual_builds(sandbox);
  } catch (const JudgeError& error) {
    Page(STDERR_FILENO).line({"No header was precompiled: ", error.what()}).print();
  }
}

Exit run(const Options& options) {
  options.background ? build_in_background() : install_headers();
  return Exit::success;
}

}  // namespace

Command precompile_command() {
  static Options options;
  return {"precompile",
          "Precompile the usual headers beside the program",
          "",
          {{"--background", "Instead, build those that earlier runs asked for, in the cache",
            &options.background}},
          [] { return run(options); }};
}

}  // namespace judge
