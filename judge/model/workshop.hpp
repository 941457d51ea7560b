#pragma once

#include <optional>
#include "judge/model/text.hpp"

namespace judge {

// What `generate` did. Files are named from the package's root.
struct Generation {
  std::string problem;
  Strings made;
  Strings removed;  // it had made them, and nothing lists them any more
  Strings kept;     // they differ from what their recipes give, so someone has made or changed them by hand
  size_t unchanged = 0;
  Strings warnings;
  Strings faults;  // with any, no file has been touched
};

// A changed copy of an accepted solution that passes every test.
struct Survivor {
  size_t line = 0;
  std::string change;
  std::string source_line;
  std::optional<std::string> input = {};  // that it fails on
  std::string answer = {};
};

// A bound in an input validator that no test is at.
struct UnreachedLimit {
  std::string validator;
  size_t line = 0;
  std::string limit;          // as the source has it
  std::int64_t distance = 0;  // by which it could move and still admit every test; negative for an upper one
};

// What `harden` found.
struct Hardening {
  std::string solution;
  size_t mutants = 0;
  std::vector<Survivor> survivors;
  size_t inputs_tried = 0;
  std::vector<UnreachedLimit> unreached;
  Strings notes;
};

}  // namespace judge
