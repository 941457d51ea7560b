#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Makes the inputs that a package leaves to its generators, and the answers that it leaves to its main
// solution. They are kept in the cache.
void make_missing_tests(Package& package, Sandbox& sandbox, const EventSink& events,
                        const std::stop_token& stop);

}  // namespace judge
