#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/judging.hpp"
#include "judge/model/package.hpp"

namespace judge {

// How one of a package's own solutions fared.
struct SolutionReport {
  std::string name;
  std::string label;
  Verdict verdict = Verdict::AC;
  double score = 0;
  std::vector<GroupResult> groups = {};
  std::vector<std::optional<TestResult>> results = {};  // by test; absent if it was not run
  Strings faults = {};                                  // where it disagrees with its label
  std::string only_caught_by = {};                      // the one test that it fails, if there is just one

  const TestResult* slowest() const {
    const TestResult* found = nullptr;
    for (const std::optional<TestResult>& result : results) {
      if (result && (found == nullptr || result->time > found->time)) found = &*result;
    }
    return found;
  }
};

// The run that comes nearest to the time limit, from below or from above.
struct Margin {
  std::string solution;
  std::string test;
  Duration time = {};
  bool stopped = false;  // it would have run for longer
};

// All that `judge verify` found.
struct Verification {
  std::string problem;
  bool scored = false;
  std::optional<double> max_score;
  Strings tests;
  Duration time_limit = {};
  Timing timing;
  size_t validators = 0;
  size_t valid_inputs = 0;
  size_t rejected_bad_inputs = 0;
  size_t checked_outputs = 0;  // the package's own examples of right and wrong output
  size_t reused_runs = 0;
  std::vector<SolutionReport> solutions;
  std::optional<Margin> slowest_in_time;
  std::optional<Margin> fastest_too_slow;
  Strings faults;
  Strings warnings;
  Strings skipped;
};

}  // namespace judge
