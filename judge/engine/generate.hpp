#pragma once

#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/model/workshop.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Writes into a package the test files that its recipes give, where they are missing or out of date. It takes
// the package as it was loaded, and replaces or removes only files that are as it last made them.
Generation generate(const Package& package, Sandbox& sandbox, const EventSink& events);

}  // namespace judge
