#include "judge/assist/stress/shape/layout/token_rules.hpp"

#include <algorithm>
#include <set>

namespace judge::shape {
namespace {

using enum Rule::Kind;

constexpr size_t longest_real = 40;  // a longer number is a string of digits
constexpr size_t most_keywords = 12;
constexpr size_t shortest_constant_digit_string = 5;

bool are_keywords(const SampleLines& sample_lines, int column) {
  std::set<std::string_view> words;
  for (const SampleLine& sample_line : sample_lines) {
    words.insert(sample_line.tokens[column].text);
    if (words.size() > most_keywords) return false;
  }
  return words.size() * 3 <= sample_lines.size();
}

Rule::Kind kind_of(const SampleLines& sample_lines, int column) {
  Rule::Kind kind = integer;
  bool is_long = false;
  bool is_plain = true;
  for (const SampleLine& sample_line : sample_lines) {
    const Token& token = sample_line.tokens[column];
    if (token.integer) continue;
    if (!token.is_real()) return word;
    kind = real;
    is_long = is_long || token.text.size() > longest_real;
    is_plain = is_plain && token.text.find_first_of("-.") == std::string_view::npos;
  }
  return is_long && is_plain ? word : kind;
}

Rule word_rule(Scope& scope, const Length& length) {
  const int field = scope.new_field();
  return {word, field, length, "", {{character, scope.new_field()}}};
}

}  // namespace

Rule column_rule(Scope& scope, const SampleLines& sample_lines, int column) {
  const Rule::Kind kind = kind_of(sample_lines, column);
  const Measure size = [=](const SampleLine& sample_line) {
    return std::ssize(sample_line.tokens[column].text);
  };
  const auto has_size = [&](const SampleLine& sample_line, std::int64_t length) {
    return size(sample_line) == length;
  };
  const size_t shortest = kind == word ? 2 : shortest_constant_digit_string;
  for (const LengthGuess& guess : counted_lengths(scope, sample_lines, has_size)) {
    const bool is_short = sample_lines[0].tokens[column].text.size() < shortest;
    if (guess.is_constant && (is_short || (guess.cost > 1 && size(sample_lines[0]) < 10))) continue;
    scope.use(guess.length);
    return word_rule(scope, guess.length);
  }
  if (kind == integer) scope.counters.push_back({scope.fields, column});
  if (kind != word) return {kind, scope.new_field()};
  if (are_keywords(sample_lines, column) || has_hidden_count(scope.counters, sample_lines, size))
    return {name, scope.new_field()};
  return word_rule(scope, uncounted_length(scope, sample_lines, size, column));
}

std::optional<Rule> member_rule(Scope& scope, const SampleLines& sample_lines, size_t before, size_t after) {
  SampleLines members;
  size_t integers = 0;
  for (const SampleLine& sample_line : sample_lines) {
    for (size_t column = before; column + after < sample_line.tokens.size(); ++column) {
      if (sample_line.tokens[column].integer) {
        ++integers;
      } else {
        members.push_back({sample_line.tokens.subspan(column, 1), sample_line.cursor});
      }
    }
  }
  if (members.empty()) return Rule{integer, scope.new_field()};
  if (integers > 0) {
    const auto is_digits = [](const SampleLine& one) { return one.tokens[0].text.starts_with('0'); };
    if (kind_of(members, 0) == real) return Rule{real, scope.new_field()};
    if (!std::ranges::any_of(members, is_digits)) return std::nullopt;
  }
  return column_rule(scope, members, 0);
}

}  // namespace judge::shape
