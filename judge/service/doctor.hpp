#pragma once

#include "judge/model/listing.hpp"

namespace judge {

// Tries each thing that judging needs.
std::vector<Finding> examine_machine();

}  // namespace judge
