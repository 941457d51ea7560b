#pragma once

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

// Where the time goes, or where the program is stuck. It also serves for one that prints without end.
std::optional<Diagnosis> explain_timeout(const Inquiry& inquiry);

}  // namespace judge
