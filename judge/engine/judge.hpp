#pragma once

#include <map>

#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct JudgeOptions {
  bool all = false;  // go on after a failure
  bool samples_only = false;
  std::string only_test = {};
  bool in_batch = false;                         // other submissions are being judged beside it
  std::map<std::string, TestResult> known = {};  // results to take as they are, by test name
  EventSink events = ignore_events;
  std::stop_token stop = {};
};

// Compiles, runs and checks a source, or checks a set of output files. A fault of the judge or the problem
// comes back as JE, unless the cache cannot be written or is lost.
Judging judge_source(const Problem& problem, const Source& source, Sandbox& sandbox,
                     const JudgeOptions& options);

}  // namespace judge
