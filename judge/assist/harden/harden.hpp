#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/model/workshop.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct HardenOptions {
  std::optional<Source> solution = {};  // one of the problem's own if absent, and likewise the generator
  std::optional<Source> generator = {};
  Duration search_time = 10s;
  EventSink events = ignore_events;
};

// Runs small wrong variants of an accepted solution on the tests, and looks for an input that catches each
// one that passes.
Hardening harden(const Package& package, Sandbox& sandbox, const HardenOptions& options);

}  // namespace judge
