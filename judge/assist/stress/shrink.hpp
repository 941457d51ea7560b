#pragma once

#include <string>

#include "judge/assist/stress/first_match.hpp"
#include "judge/assist/stress/shape/shape.hpp"

namespace judge {

// Whether an input is valid and still fails. Several threads call it at once.
using StillFails = std::function<bool(const std::string& input)>;

// Edits a failing input for as long as some edit makes it simpler and keeps it failing. The result is
// the input itself or one that `still_fails` has accepted. Given time, it does not depend on the threads.
// A shape only lends its edits, which are tried first.
std::string shrink(const std::string& input, const StillFails& still_fails, const Effort& effort,
                   const std::optional<Shape>& shape = {});

// The same where nothing else knows what is valid: `still_fails` is asked only about inputs that fit.
std::string shrink_within(const Shape& shape, const std::string& input, const StillFails& still_fails,
                          const Effort& effort);

}  // namespace judge
