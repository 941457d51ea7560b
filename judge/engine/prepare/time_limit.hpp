#pragma once

#include "judge/engine/run_cache.hpp"
#include "judge/engine/verify/own_solutions.hpp"
#include "judge/model/event.hpp"
#include "judge/problem/derived_limit.hpp"

namespace judge {

// Finds the limit for a package that states none, from the running times of its own solutions. Each solution
// can only raise it, so a submission that is in time under what is known so far need not wait for the rest.
// Any number of threads and processes may search at once; they take turns.
class TimeLimitSearch {
 public:
  TimeLimitSearch(Package completed, DerivedLimit stored);

  bool has_solutions() const { return !solutions_.empty(); }
  TimeLimit known() const { return stored_.read(); }

  struct Means {
    RunCache& runs;
    Sandbox& sandbox;
    const EventSink& events;
    const std::stop_token& stop;
  };

  TimeLimit finish(const Means& means) const;
  // A limit that is final, or higher than the one that was missed on this test.
  TimeLimit raised_past(Duration missed, const TestCase& test, const Sandbox& share, const EventSink& events,
                        const std::stop_token& stop) const;

 private:
  using Solutions = std::vector<const OwnSolution*>;

  FileLock wait_for_turn(const std::stop_token& stop) const;
  TimeLimit finish_in_turn(const Means& means) const;
  Solutions all_solutions() const;

  // The limit that each calls for, by that test or by all if it is null. One that does not compile or never
  // ends is left out; `verify` reports those.
  std::multimap<Duration, const OwnSolution*> limits_from(const Solutions& solutions, const TestCase* only,
                                                          const Means& means) const;

  Package package_;
  DerivedLimit stored_;
  std::vector<OwnSolution> solutions_;
};

}  // namespace judge
