#include "judge/assist/stress/shape/layout/line_rules.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "judge/assist/stress/shape/layout/token_rules.hpp"

namespace judge::shape {
namespace {

using enum Rule::Kind;

constexpr size_t most_columns = 8;
constexpr size_t most_before_a_list = 4;
constexpr size_t most_after_a_list = 1;
constexpr size_t most_tags = 10;
constexpr size_t most_tags_of_one_width = 4;

std::int64_t width_of(const SampleLine& sample_line) { return std::ssize(sample_line.tokens); }

size_t least_width(const SampleLines& sample_lines) {
  return std::ranges::min(sample_lines, {}, width_of).tokens.size();
}

LineGuess with_columns(LineGuess guess, const SampleLines& sample_lines, size_t end) {
  for (size_t column = guess.rule.parts.size(); column < end; ++column) {
    const Rule& rule =
        guess.rule.parts.emplace_back(column_rule(guess.scope, sample_lines, static_cast<int>(column)));
    const bool is_explained = rule.kind == word && rule.length.kind == Length::Kind::counted;
    guess.cost += is_explained ? 0.5 : 1;
  }
  return guess;
}

std::optional<LineGuess> with_list(LineGuess guess, const SampleLines& sample_lines, const Length& length,
                                   size_t after) {
  const int field = guess.scope.new_field();
  // A list's own line does not count the characters of its members.
  Scope inner = guess.scope;
  std::erase_if(inner.counters, [&](const Counter& counter) {
    return counter.column != none || (length.kind == Length::Kind::open && counter.field == length.field);
  });
  const std::optional<Rule> member = member_rule(inner, sample_lines, guess.rule.parts.size(), after);
  if (!member) return std::nullopt;
  guess.scope.fields = inner.fields;
  guess.rule.parts.push_back({list, field, length, "", {*member}});
  for (; after > 0; --after) {
    const auto is_integer = [&](const SampleLine& one) {
      return one.tokens.last(after)[0].integer.has_value();
    };
    guess.rule.parts.push_back(
        {std::ranges::all_of(sample_lines, is_integer) ? integer : name, guess.scope.new_field()});
    guess.cost += 1;
  }
  return guess;
}

void add_counted_lists(const LineGuess& head, const SampleLines& sample_lines,
                       std::vector<LineGuess>& guesses) {
  for (size_t after = 0; after <= most_after_a_list; ++after) {
    const auto others = static_cast<std::int64_t>(head.rule.parts.size() + after);
    const auto lengths =
        counted_lengths(head.scope, sample_lines, [&](const SampleLine& one, std::int64_t length) {
          return length >= 0 && width_of(one) == others + length;
        });
    for (const LengthGuess& length : lengths) {
      // A small constant may equal the number of columns by chance.
      LineGuess guess = head;
      guess.cost += 1.5 + length.cost + (length.is_constant ? 2 : 0);
      guess.scope.use(length.length);
      if (auto whole = with_list(guess, sample_lines, length.length, after))
        guesses.push_back(std::move(*whole));
    }
  }
}

// As in a triangle, whose rows cannot be cut one by one.
bool has_stepping_widths(const SampleLines& sample_lines) {
  size_t steps = 0;
  for (size_t at = 2; at < sample_lines.size(); ++at) {
    const std::int64_t step = width_of(sample_lines[at]) - width_of(sample_lines[at - 1]);
    if (step != 0 && step == width_of(sample_lines[at - 1]) - width_of(sample_lines[at - 2])) ++steps;
  }
  return steps * 3 > sample_lines.size();
}

std::optional<LineGuess> uncounted_list(LineGuess guess, const SampleLines& sample_lines) {
  std::vector<Counter> suspects = guess.scope.counters;
  for (size_t column = 0; column < std::min(least_width(sample_lines), most_before_a_list); ++column)
    suspects.push_back({.column = static_cast<int>(column)});
  if (has_hidden_count(suspects, sample_lines, width_of) || has_stepping_widths(sample_lines))
    return std::nullopt;
  const Length length = uncounted_length(guess.scope, sample_lines, width_of);
  guess.cost += uncounted_cost;
  return with_list(guess, sample_lines, length, 0);
}

// Those that begin as `head` does, and have no uncounted list.
std::vector<LineGuess> plain_guesses(LineGuess head, const SampleLines& sample_lines) {
  std::vector<LineGuess> guesses;
  const size_t width = least_width(sample_lines);
  if (width <= most_columns && is_constant(sample_lines, width_of))
    guesses.push_back(with_columns(head, sample_lines, width));
  const bool is_narrow = !guesses.empty() && width < 4 && sample_lines.size() > 8;
  for (size_t before = head.rule.parts.size(); before <= std::min(width, most_before_a_list) && !is_narrow;
       ++before) {
    head = with_columns(head, sample_lines, before);
    add_counted_lists(head, sample_lines, guesses);
  }
  return guesses;
}

// Among lines of one width, a first column with few values may as well be the vertices of small graphs.
bool is_tagged(const SampleLines& sample_lines, size_t tags) {
  if (!is_constant(sample_lines, width_of)) return true;
  if (width_of(sample_lines[0]) < 2 || sample_lines.size() < 8 * tags) return false;
  if (!sample_lines[0].tokens[0].is_real()) return true;
  if (tags > most_tags_of_one_width || width_of(sample_lines[0]) < 3) return false;
  std::set<std::string_view> seconds;
  return std::ranges::any_of(sample_lines, [&](const SampleLine& sample_line) {
    seconds.insert(sample_line.tokens[1].text);
    return seconds.size() > tags + 1;
  });
}

std::optional<LineGuess> choice_guess(Scope scope, const SampleLines& sample_lines) {
  std::map<std::string_view, SampleLines> by_tag;
  for (const SampleLine& sample_line : sample_lines) {
    if (sample_line.tokens.empty()) return std::nullopt;
    by_tag[sample_line.tokens[0].text].push_back(sample_line);
    if (by_tag.size() > most_tags) return std::nullopt;
  }
  if (by_tag.size() < 2 || !is_tagged(sample_lines, by_tag.size())) return std::nullopt;
  Rule rule{choice};
  const int tag_field = scope.new_field();
  double cost = 0;
  for (const auto& [tag, lines] : by_tag) {
    const Rule start{line, scope.new_field(), {}, std::string(tag), {{name, tag_field}}};
    const std::vector<LineGuess> guesses = plain_guesses({start, scope, 2}, lines);
    if (guesses.empty()) return std::nullopt;
    const LineGuess& best = *std::ranges::min_element(guesses, {}, &LineGuess::cost);
    rule.parts.push_back(best.rule);
    scope.fields = best.scope.fields;
    cost = std::max(cost, best.cost);
  }
  // It tells more than plain columns do, and less than a row that starts with its own length.
  return LineGuess{rule, scope, is_constant(sample_lines, width_of) ? cost - 0.1 : cost + 2};
}

}  // namespace

std::vector<LineGuess> line_guesses(const Scope& scope, const SampleLines& sample_lines, bool repeats) {
  const LineGuess empty{{line}, scope, 1};
  std::vector<LineGuess> guesses = plain_guesses(empty, sample_lines);
  if (auto guess = repeats ? choice_guess(scope, sample_lines) : std::nullopt)
    guesses.push_back(std::move(*guess));
  if (auto guess = guesses.empty() ? uncounted_list(empty, sample_lines) : std::nullopt)
    guesses.push_back(std::move(*guess));
  for (LineGuess& guess : guesses) {
    for (Counter& counter : guess.scope.counters) counter.column = none;
  }
  return guesses;
}

}  // namespace judge::shape
