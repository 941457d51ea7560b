#pragma once

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

// Spends a few seconds on finding an input that is small enough to work on paper, by the problem's generator,
// or by shrinking the failed test within its validator. Either takes a reference solution.
std::optional<Diagnosis> find_small_input(const Inquiry& inquiry);

}  // namespace judge
