#include "judge/assist/stress/shape/token_rules.hpp"

#include <algorithm>
#include <set>

namespace judge::shape {
namespace {

using enum Rule::Kind;

constexpr size_t longest_real = 40;  // a longer number is a string of digits
constexpr size_t most_keywords = 12;
constexpr size_t shortest_constant_digit_string = 5;

bool are_keywords(const Sightings& sightings, int column) {
  std::set<std::string_view> words;
  for (const Sighting& sighting : sightings) {
    words.insert(sighting.tokens[column].text);
    if (words.size() > most_keywords) return false;
  }
  return words.size() * 3 <= sightings.size();
}

Rule::Kind kind_of(const Sightings& sightings, int column) {
  Rule::Kind kind = integer;
  bool is_long = false;
  bool is_plain = true;
  for (const Sighting& sighting : sightings) {
    const Token& token = sighting.tokens[column];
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

Rule column_rule(Scope& scope, const Sightings& sightings, int column) {
  const Rule::Kind kind = kind_of(sightings, column);
  const Measure size = [=](const Sighting& sighting) { return std::ssize(sighting.tokens[column].text); };
  const auto has_size = [&](const Sighting& sighting, std::int64_t length) {
    return size(sighting) == length;
  };
  const size_t shortest = kind == word ? 2 : shortest_constant_digit_string;
  for (const LengthGuess& guess : counted_lengths(scope, sightings, has_size)) {
    const bool is_short = sightings[0].tokens[column].text.size() < shortest;
    if (guess.is_constant && (is_short || (guess.cost > 1 && size(sightings[0]) < 10))) continue;
    scope.use(guess.length);
    return word_rule(scope, guess.length);
  }
  if (kind == integer) scope.counters.push_back({scope.fields, column});
  if (kind != word) return {kind, scope.new_field()};
  if (are_keywords(sightings, column) || has_hidden_count(scope.counters, sightings, size))
    return {name, scope.new_field()};
  return word_rule(scope, uncounted_length(scope, sightings, size, column));
}

std::optional<Rule> member_rule(Scope& scope, const Sightings& sightings, size_t before, size_t after) {
  Sightings members;
  size_t integers = 0;
  for (const Sighting& sighting : sightings) {
    for (size_t column = before; column + after < sighting.tokens.size(); ++column) {
      if (sighting.tokens[column].integer) {
        ++integers;
      } else {
        members.push_back({sighting.tokens.subspan(column, 1), sighting.cursor});
      }
    }
  }
  if (members.empty()) return Rule{integer, scope.new_field()};
  if (integers > 0) {
    const auto is_digits = [](const Sighting& one) { return one.tokens[0].text.starts_with('0'); };
    if (kind_of(members, 0) == real) return Rule{real, scope.new_field()};
    if (!std::ranges::any_of(members, is_digits)) return std::nullopt;
  }
  return column_rule(scope, members, 0);
}

}  // namespace judge::shape
