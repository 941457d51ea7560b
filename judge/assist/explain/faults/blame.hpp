#pragma once

#include "judge/assist/explain/faults/fault.hpp"
#include "judge/model/judging.hpp"

namespace judge {

// Picks the fault that matters most of one or more, and the line of the user's own source that led to it.
Diagnosis blame(const std::vector<Fault>& faults, const Source& source);

}  // namespace judge
