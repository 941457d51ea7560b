#pragma once

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

// Which case of a multi-case input is wrong in this output, and whether it is wrong when it is run alone.
std::optional<Diagnosis> find_failing_case(const Inquiry& inquiry, const std::string& output);

}  // namespace judge
