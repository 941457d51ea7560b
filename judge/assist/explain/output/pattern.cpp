#include "judge/assist/explain/output/pattern.hpp"

#include <algorithm>

namespace judge {

std::vector<std::string_view> tokens_of(std::string_view text) {
  std::vector<std::string_view> tokens;
  for (text = trim(text); !text.empty(); text = trim(text.substr(tokens.back().size())))
    tokens.emplace_back(text.begin(), std::ranges::find_if(text, is_space));
  return tokens;
}

Outputs::Outputs(std::string_view answer_text, std::string_view output_text, const Comparison& comparison)
    : answer_text(answer_text),
      output_text(output_text),
      comparison(comparison),
      answer(tokens_of(answer_text)),
      output(tokens_of(output_text)) {
  for (size_t index = 0; index < std::min(answer.size(), output.size()); ++index) {
    if (!matches(answer[index], output[index])) differences.push_back(index);
  }
}

bool Outputs::matches(std::string_view expected, std::string_view found) const {
  return expected == found || (!comparison.case_sensitive && lowercase(expected) == lowercase(found)) ||
         (comparison.has_tolerance() && comparison.is_close(found, expected));
}

std::optional<Pattern> find_pattern(const Outputs& outputs, std::string_view input) {
  if (outputs.answer.size() == outputs.output.size() && !outputs.differences.empty()) {
    if (auto pattern = pattern_in_numbers(outputs, input)) return pattern;
  }
  return pattern_in_layout(outputs);
}

}  // namespace judge
