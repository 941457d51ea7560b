#pragma once

#include "judge/model/package.hpp"
#include "judge/os/files.hpp"

namespace judge {

// Whether the solution's time on this test, or on any, bears on a time limit that is derived.
bool sets_the_pace(const Solution& solution, const TestCase& test);
bool sets_the_pace(const Solution& solution, const Package& package);

struct TimeLimit {
  Duration time = {};
  bool is_provisional = false;  // the solutions have not all been timed, and the limit is at least this
};

// Where a derived time limit is kept until the tests or those solutions change. It is in JUDGE_HOME, not
// in the cache: measuring again could give another limit, and so other verdicts.
class DerivedLimit {
 public:
  explicit DerivedLimit(const Package& package);

  FileLock try_to_lock() const;  // held by whoever is deriving it
  TimeLimit read() const;
  void write(const TimeLimit& limit) const;

 private:
  fs::path file_for(bool provisional) const;

  fs::path file_;
  Duration least_;
};

}  // namespace judge
