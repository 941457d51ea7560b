#pragma once

#include <functional>

#include "judge/assist/stress/shape/input/reader.hpp"

// Finds the number that says how long something is.
namespace judge::shape {

// A line of a sample, and what was read before it.
struct SampleLine {
  Tokens tokens;
  const Cursor* cursor = nullptr;
};

using SampleLines = std::vector<SampleLine>;
using Measure = std::function<std::int64_t(const SampleLine&)>;

// A number that may count what follows it.
struct Counter {
  int field = none;
  int column = none;       // while its own line is being guessed
  bool is_length = false;  // of something open, and so not written
  int uses = 0;

  std::int64_t at(const SampleLine& sample_line) const;
};

struct Scope {
  std::vector<Counter> counters = {};
  int fields = 0;
  bool ties_equal_counts = false;  // of constants that are equal, only the first counts anything

  int new_field() { return fields++; }
  Length new_open_length(int column = none);
  void use(const Length& length);
};

// A possible length. The likeliest layout is the one whose guesses cost least.
struct LengthGuess {
  Length length;
  double cost = 0;
  bool is_constant = false;
};

bool is_constant(const SampleLines& sample_lines, const Measure& measure);

// The lengths that the counters could give, cheapest first, among those that `suits` in every sample line.
std::vector<LengthGuess> counted_lengths(const Scope& scope, const SampleLines& sample_lines,
                                         const std::function<bool(const SampleLine&, std::int64_t)>& suits);

// Whether some number seems to govern the measure, in a way that no length expresses.
bool has_hidden_count(const std::vector<Counter>& counters, const SampleLines& sample_lines,
                      const Measure& measure);

// A constant length that nothing counts is a rule of the format, as on a chessboard, unless it is large.
Length uncounted_length(Scope& scope, const SampleLines& sample_lines, const Measure& measure,
                        int column = none);

}  // namespace judge::shape
