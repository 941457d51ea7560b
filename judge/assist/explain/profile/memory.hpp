#pragma once

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

// The global array, or the line's allocations, that hold most of the memory.
std::optional<Diagnosis> explain_memory(const Inquiry& inquiry);

}  // namespace judge
