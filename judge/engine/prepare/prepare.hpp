#pragma once

#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Makes a loaded problem ready to judge: generates the tests and derives the time limit that its
// package leaves out. Both are remembered, so it is quick from the second time on.
void prepare(Problem& problem, Sandbox& sandbox, const EventSink& events, const std::stop_token& stop);

}  // namespace judge
