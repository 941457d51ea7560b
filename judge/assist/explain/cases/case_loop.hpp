#pragma once

#include <optional>

#include "judge/assist/explain/cases/unreset.hpp"

namespace judge {

// The loop over the cases in a C++ source, as far as its text tells.
struct CaseLoop {
  size_t body = 0;                  // the offset just after its heading
  std::vector<Variable> variables;  // that are declared outside it and before it
};

std::optional<CaseLoop> find_case_loop(std::string_view source);

}  // namespace judge
