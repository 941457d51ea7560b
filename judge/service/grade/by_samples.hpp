#pragma once

#include "judge/model/event.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/grade/class_work.hpp"

namespace judge {

// Finds the problem of each program whose name does not tell, by the samples that it passes. One that is
// still unknown is moved to the unplaced. Nothing is recorded, and nothing more is tried once the token
// fires.
void place_by_samples(ClassWork& work, Sandbox& sandbox, const EventSink& events,
                      const std::stop_token& enough = {});

}  // namespace judge
