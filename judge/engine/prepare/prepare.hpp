#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Cleans the test files, generates those that the package leaves out, and derives its time limit if it
// states none. All three are remembered, so it is quick from the second time on.
Package complete(Package package, Sandbox& sandbox, const EventSink& events,
                 const std::stop_token& stop = {});

// The same, but keeps only what judging needs.
Problem prepare(Package package, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop = {});

}  // namespace judge
