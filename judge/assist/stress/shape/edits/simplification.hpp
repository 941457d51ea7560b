#pragma once

#include "judge/assist/stress/shape/properties/spec.hpp"

namespace judge::shape {

// Brings values close to the simplest that their field was seen to have, which may be far from zero.
struct Simplification {
  Indexes entries;     // of one field, the least value first
  int above = 0;       // the simplest, for the first entry
  bool ranks = false;  // each greater value becomes one more, which keeps their order
};

std::vector<Simplification> choose_simplifications(const Spec& spec, const ParsedInput& input);

std::string after_simplification(const Spec& spec, const ParsedInput& input, const Simplification& change);

}  // namespace judge::shape
