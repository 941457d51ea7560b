#pragma once

#include "judge/model/package.hpp"

namespace judge {

// Whether the solution's time on this test, or on any, bears on a time limit that is derived.
bool sets_the_pace(const Solution& solution, const TestCase& test);
bool sets_the_pace(const Solution& solution, const Package& package);

// Where a derived time limit is kept until the tests or those solutions change. It is in JUDGE_HOME, not
// in the cache: measuring again could give another limit, and so other verdicts.
class DerivedLimit {
 public:
  explicit DerivedLimit(const Package& package);

  std::optional<Duration> read() const;
  void write(Duration limit) const;

 private:
  fs::path file_;
};

}  // namespace judge
