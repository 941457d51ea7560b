#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// The limit for a package that states none, from the running times of its own solutions.
Duration derive_time_limit(const Package& package, Sandbox& sandbox, const EventSink& events,
                           const std::stop_token& stop);

}  // namespace judge
