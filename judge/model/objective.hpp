#pragma once

#include "judge/model/verdict.hpp"

namespace judge {

// Which way scores get better.
enum class Objective { maximum, minimum };

struct Standing {
  Verdict verdict = Verdict::AC;
  double score = 0;
};

// A failure scores 0, which must not pass for the lowest score.
constexpr bool is_better(const Standing& one, const Standing& other, Objective objective) {
  if (objective == Objective::maximum) return one.score > other.score;
  if (passed(one.verdict) != passed(other.verdict)) return passed(one.verdict);
  return one.verdict != other.verdict && passed(one.verdict) ? one.verdict == Verdict::AC
                                                             : one.score < other.score;
}

}  // namespace judge
