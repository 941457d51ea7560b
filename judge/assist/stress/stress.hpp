#pragma once

#include "judge/model/assistance.hpp"
#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct StressPrograms {
  Source solution;
  std::optional<Source> generator = {};  // the problem's own if absent, and likewise the reference
  std::optional<Source> reference = {};
};

struct StressOptions {
  std::int64_t first_seed = 1;
  Duration search_time = 10s;
  Duration shrink_time = 10s;
  std::string known_failure = {};  // an input to shrink if the generator finds none, or there is no generator
  EventSink events = ignore_events;
};

// Runs the solution on generated inputs until it does worse than the reference, and shrinks that input.
// Throws if the generator or the reference fails.
StressReport stress(const Package& package, const StressPrograms& programs, Sandbox& sandbox,
                    const StressOptions& options);

}  // namespace judge
