#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/model/workshop.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Moves each constant in the validators by one, either way. One that then still admits every test is a limit
// that no test reaches, provided that a larger move does turn a test away.
void find_unreached_limits(const Package& package, Sandbox& sandbox, const EventSink& events,
                           Hardening& found);

}  // namespace judge
