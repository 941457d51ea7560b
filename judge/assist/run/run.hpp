#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/model/run_report.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct RunOptions {
  int input = -1;         // a file, a pipe or a terminal
  bool passes_on = true;  // the program's output and errors go to the judge's own as they come
  bool explain = true;
  EventSink events = ignore_events;
  std::function<void(const RunReport&)> compiled = {};
  std::function<void(const RunReport&)> ended = {};  // before any diagnosis
};

// Runs a source once under the package's limits, as it would run the test, and checks nothing.
RunReport run_once(Package package, TestCase test, const Source& source, Sandbox& sandbox,
                   const RunOptions& options);

}  // namespace judge
