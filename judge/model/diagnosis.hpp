#pragma once

#include <optional>
#include <string>

namespace judge {

// Why a submission failed.
struct Diagnosis {
  int line = 0;  // in the user's source; 0 if none is known
  std::string text;
  std::string kind = "none";  // docs/finding-faults.md lists them
  std::string test = {};
  std::string source_line = {};
  std::optional<double> growth = {};  // the exponent of the time, against the input's size
  size_t case_number = 0;             // in a multi-case input, from 1
  std::string input = {};             // that shows the fault by itself

  bool found_cause() const { return kind != "none"; }
};

}  // namespace judge
