#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// When a time limit that the package does not state is derived. Until then it is the least that is still
// possible.
enum class Derive { now, when_needed };

// Cleans the test files, generates those that the package leaves out, and derives its time limit if it
// states none. All three are remembered, so it is quick from the second time on.
Package complete(Package package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop = {},
                 Derive derive = Derive::now);

// The same, but keeps only what judging needs, and derives a time limit only when a run comes to it.
Problem prepare(Package package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop = {});

}  // namespace judge
