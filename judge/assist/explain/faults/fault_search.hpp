#pragma once

#include "judge/assist/explain/faults/fault.hpp"
#include "judge/assist/explain/inquiry.hpp"

namespace judge {

struct Findings {
  std::vector<Fault> faults = {};
  std::string obstacle = {};  // what kept the run from reaching its end
  bool passed = false;
};

// Runs the test again with the checks that the language has: sanitizers, or else its own traceback.
Findings search_for_faults(const Inquiry& inquiry);

// Where a number was cut to so many bits, which led to the program's printing `printed`.
std::optional<Fault> search_for_wrap(const Inquiry& inquiry, int bits, const std::string& printed);

// The same where the output shows no wrap. It counts only if there was none on the last test that passed.
std::optional<Fault> search_for_hidden_wrap(const Inquiry& inquiry);

}  // namespace judge
