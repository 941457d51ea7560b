#pragma once

#include <span>

#include "judge/assist/explain/profile/profile.hpp"

namespace judge {

// Nothing if the run that these moments end may merely be slow.
std::optional<Diagnosis> find_endless_loop(const Inquiry& inquiry, const Place& hottest,
                                           std::span<const Moment> moments);

}  // namespace judge
