#pragma once

#include <map>

#include "judge/assist/stress/shape/input/parsed_input.hpp"

namespace judge::shape {

// How often each value occurs.
using Tally = std::map<Value, size_t>;

// The input is a parsed one or a draft.
Tally tally_of(const auto& input, const Indexes& entries) {
  Tally tally;
  for (const int entry : entries) ++tally[input.value(entry)];
  return tally;
}

inline std::map<Value, Indexes> entries_by_value(const ParsedInput& input, const Indexes& entries) {
  std::map<Value, Indexes> by_value;
  for (const int entry : entries) by_value[input.value(entry)].push_back(entry);
  return by_value;
}

}  // namespace judge::shape
