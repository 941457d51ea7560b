#pragma once

#include <string>

#include "judge/model/problem.hpp"

namespace judge {

// A hash of all that can change a verdict. It does not depend on where the package is.
std::string fingerprint(const Problem& problem);

}  // namespace judge
