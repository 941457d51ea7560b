#pragma once

#include <map>

#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct JudgeOptions {
  bool all = false;  // go on after a failure
  bool samples_only = false;
  std::map<std::string, TestResult> known = {};  // results to take as they are, by test name
  EventSink events = ignore_events;
  std::stop_token stop = {};
};

// Compiles, runs and checks a source, or checks a set of output files. The problem must have been
// prepared. A fault of the judge or the problem comes back as JE, unless the cache cannot be written
// or is lost.
Judging judge_source(const Problem& problem, const Source& source, Sandbox& sandbox,
                     const JudgeOptions& options);

// The name that a test's output file must have, in any letter case: "sports1.out".
std::string output_name(const TestCase& test);

}  // namespace judge
