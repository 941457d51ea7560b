#pragma once

#include "judge/assist/stress/shape/knowledge.hpp"

namespace judge::shape {

// Brings values close to the simplest that their field was seen to have, which may be far from zero.
struct Simplification {
  Indexes cells;       // of one field, the least value first
  int above = 0;       // the simplest, for the first cell
  bool ranks = false;  // each greater value becomes one more, which keeps their order
};

std::vector<Simplification> choose_simplifications(const Knowledge& knowledge, const Reading& reading);

std::string after_simplification(const Knowledge& knowledge, const Reading& reading,
                                 const Simplification& change);

}  // namespace judge::shape
