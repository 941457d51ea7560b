#pragma once

#include "judge/model/event.hpp"
#include "judge/model/scorer.hpp"
#include "judge/task/task.hpp"

namespace judge {

// The number is the overtime that would settle a timeout in this run.
using RunTest = std::function<TestRun(const TestCase&, Slot&, double)>;

struct Schedule {
  std::vector<size_t> tests;                   // indexes in the problem's tests, ascending
  bool all = false;                            // also run those that earlier failures have made pointless
  std::function<bool(size_t test)> also = {};  // or only those that this picks; once false, always false
  bool one_at_a_time = false;  // where other work keeps the cores busy, so that no test is run in vain
  std::function<Duration()> time_limit = {};  // as it is now; if set, timeouts are watched for
  // Called before a timeout under the present limit counts, while no other test starts.
  std::function<void(const TestCase&)> raise_time_limit = {};
};

// Runs tests side by side but takes their results in order, so that the outcome is the same as
// on one core. A borderline timeout is run again alone before it counts. A test that is in several
// groups runs once.
std::vector<TestResult> run_tests(const ProblemSpec& problem, const Schedule& schedule, const RunTest& run,
                                  Scorer& scorer, Sandbox& sandbox, const EventSink& events,
                                  const std::stop_token& stop);

}  // namespace judge
