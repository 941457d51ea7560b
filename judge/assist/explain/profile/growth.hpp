#pragma once

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

// How the time grows with the input's size.
struct Growth {
  double exponent = 0;
  double largest_seconds = 0;  // what that comes to on the largest test

  std::string words() const;
};

struct Timed {
  double size = 0;
  double seconds = 0;
};

// Nothing unless the runs follow one power, and that accounts for a timeout at `failing`.
std::optional<Growth> fit_growth(std::vector<Timed> runs, Timed failing, double largest_size);

// From the tests that have finished, and a few more of the smaller ones.
std::optional<Growth> measure_growth(const Inquiry& inquiry);

}  // namespace judge
