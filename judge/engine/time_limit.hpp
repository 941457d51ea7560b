#pragma once

#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// The limit for a package that states none, from the running times of its own solutions. It is
// remembered in the cache until they or the tests change.
Duration derive_time_limit(const Problem& problem, Sandbox& sandbox, const EventSink& events,
                           const std::stop_token& stop);

}  // namespace judge
