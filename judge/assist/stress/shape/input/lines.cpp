#include "judge/assist/stress/shape/input/lines.hpp"

#include "judge/assist/stress/grid.hpp"

namespace judge::shape {

bool Token::is_real() const {
  if (integer) return true;
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (digits.empty() || (digits.size() > 1 && digits[0] == '0' && digits[1] != '.')) return false;
  if (digits.find_first_not_of("0123456789") == std::string_view::npos) return true;
  return digits.find_first_of(".-") != std::string_view::npos && parse_number(text);
}

Lines::Lines(std::string_view text) {
  for (const std::string_view line : split_lines(text)) {
    const char* const end = line.data() + line.size();
    for (const char* at = line.data(); at != end;) {
      const char* const start = at;
      while (at != end && !is_space(*at)) ++at;
      const std::string_view token(start, at - start);
      if (at == start) {
        ++at;
      } else {
        tokens_.push_back({token, as_number(token)});
      }
    }
    starts_.push_back(tokens_.size());
  }
}

std::string_view Lines::text_of(size_t from, size_t to) const {
  if (starts_[from] == starts_[to]) return {};
  const std::string_view last = tokens_[starts_[to] - 1].text;
  return {tokens_[starts_[from]].text.begin(), last.end()};
}

}  // namespace judge::shape
