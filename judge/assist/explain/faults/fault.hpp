#pragma once

#include <string>
#include <vector>

namespace judge {

struct Frame {
  std::string file;
  int line = 0;
};

// One thing that went wrong in a run.
struct Fault {
  enum class Kind {
    fatal,
    exception,
    wrap,            // legal, and so looked for only if the output shows one
    arithmetic,      // the run could go on after it
    stack_overflow,  // which the sanitizers' larger frames can also cause
  };

  Kind kind = Kind::fatal;
  std::string text;
  std::vector<Frame> stack = {};  // innermost first
  bool gives_output = false;      // a wrap whose result the program printed
};

}  // namespace judge
