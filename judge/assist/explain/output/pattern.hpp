#pragma once

#include "checkers/comparer/comparison.hpp"
#include "judge/model/text.hpp"

namespace judge {

// A way in which a wrong output is like the answer, that shows the cause.
struct Pattern {
  std::string kind;
  std::string text;
  bool may_be_chance = false;  // it counts only if other tests show it too
  int bits = 0;                // that a number was cut to, which then came out as `printed`
  std::string printed = {};
  size_t layout_rule = 0;  // tells those of one kind apart
};

// A wrong output beside its answer.
struct Outputs {
  Outputs(std::string_view answer_text, std::string_view output_text, const Comparison& comparison);

  bool matches(std::string_view expected, std::string_view found) const;

  std::string_view answer_text;
  std::string_view output_text;
  const Comparison& comparison;
  std::vector<std::string_view> answer;  // the tokens, and likewise of the output
  std::vector<std::string_view> output;
  std::vector<size_t> differences;  // where both have a token
};

std::vector<std::string_view> tokens_of(std::string_view text);

// Each must account for every difference. The start of the input may give a modulus.
std::optional<Pattern> pattern_in_numbers(const Outputs& outputs, std::string_view input);
std::optional<Pattern> pattern_in_layout(const Outputs& outputs);
std::optional<Pattern> find_pattern(const Outputs& outputs, std::string_view input);

}  // namespace judge
