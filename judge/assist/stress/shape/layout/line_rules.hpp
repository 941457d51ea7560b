#pragma once

#include "judge/assist/stress/shape/layout/counts.hpp"

namespace judge::shape {

constexpr double uncounted_cost = 12;  // so that any explanation by counts is preferred

struct LineGuess {
  Rule rule;
  Scope scope;  // after the line
  double cost = 0;
};

// The rules that could have made all of these lines. Only lines that repeat can be a choice.
std::vector<LineGuess> line_guesses(const Scope& scope, const SampleLines& sample_lines, bool repeats);

}  // namespace judge::shape
