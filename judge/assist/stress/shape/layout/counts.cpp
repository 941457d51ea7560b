#include "judge/assist/stress/shape/layout/counts.hpp"

#include <algorithm>
#include <cmath>

namespace judge::shape {
namespace {

constexpr std::int64_t shortest_arbitrary_constant = 100;
constexpr double telling_correlation = 0.45;

struct Form {
  std::int64_t factor;
  std::int64_t offset;
  double cost;
};

constexpr Form forms[] = {{1, 0, 0}, {1, -1, 0.4}, {1, 1, 5}, {2, 0, 6}, {3, 0, 7}};

Measure measure_of(const Counter& counter) {
  return [counter](const SampleLine& sample_line) { return counter.at(sample_line); };
}

double correlation(const SampleLines& sample_lines, const Measure& first, const Measure& second) {
  double xs = 0, ys = 0, xx = 0, yy = 0, xy = 0;
  for (const SampleLine& sample_line : sample_lines) {
    const auto x = static_cast<double>(first(sample_line));
    const auto y = static_cast<double>(second(sample_line));
    xs += x, ys += y, xx += x * x, yy += y * y, xy += x * y;
  }
  const auto n = static_cast<double>(sample_lines.size());
  return (n * xy - xs * ys) / std::sqrt((n * xx - xs * xs) * (n * yy - ys * ys));
}

bool has_earlier_twin(const Scope& scope, const Counter& counter, const SampleLines& sample_lines) {
  return std::ranges::any_of(scope.counters, [&](const Counter& other) {
    return other.field < counter.field && std::ranges::all_of(
                                              sample_lines,
                                              [&](const SampleLine& sample_line) {
                                                return other.at(sample_line) == counter.at(sample_line);
                                              });
  });
}

}  // namespace

std::int64_t Counter::at(const SampleLine& sample_line) const {
  if (column == none) return sample_line.cursor->known[field];
  const Token& token = sample_line.tokens[column];
  return is_length ? std::ssize(token.text) : token.integer.value_or(-1);
}

Length Scope::new_open_length(int column) {
  counters.push_back({.field = new_field(), .column = column, .is_length = true});
  return {Length::Kind::open, counters.back().field};
}

void Scope::use(const Length& length) {
  for (Counter& counter : counters) counter.uses += counter.field == length.field ? 1 : 0;
}

bool is_constant(const SampleLines& sample_lines, const Measure& measure) {
  return std::ranges::all_of(sample_lines,
                             [&](const SampleLine& one) { return measure(one) == measure(sample_lines[0]); });
}

std::vector<LengthGuess> counted_lengths(const Scope& scope, const SampleLines& sample_lines,
                                         const std::function<bool(const SampleLine&, std::int64_t)>& suits) {
  std::vector<LengthGuess> guesses;
  for (const Counter& counter : scope.counters) {
    for (const Form& form : forms) {
      const bool always_suits = std::ranges::all_of(sample_lines, [&](const SampleLine& sample_line) {
        const std::int64_t count = counter.at(sample_line);
        return count >= 0 && count <= INT32_MAX && suits(sample_line, form.factor * count + form.offset);
      });
      if (!always_suits) continue;
      const bool constant = is_constant(sample_lines, measure_of(counter));
      if ((!constant || scope.ties_equal_counts) && has_earlier_twin(scope, counter, sample_lines)) continue;
      // Equal constants take turns, so that "30 30" counts the rows and then the columns. But n - 1 is n's.
      const double cost = form.cost + (form.offset == 0 ? 0.1 * counter.uses : 0) + 0.001 * counter.field;
      guesses.push_back({{Length::Kind::counted, counter.field, form.factor, form.offset}, cost, constant});
    }
  }
  std::ranges::stable_sort(guesses, {}, &LengthGuess::cost);
  return guesses;
}

bool has_hidden_count(const std::vector<Counter>& counters, const SampleLines& sample_lines,
                      const Measure& measure) {
  const bool has_one_length = is_constant(sample_lines, measure);
  const std::int64_t length = measure(sample_lines[0]);
  return std::ranges::any_of(counters, [&](const Counter& counter) {
    if (counter.is_length) return false;
    const std::int64_t value = counter.at(sample_lines[0]);
    if (is_constant(sample_lines, measure_of(counter)))
      return has_one_length && counter.uses == 0 && value > 0 && value <= length && value * value >= length;
    return !has_one_length &&
           std::abs(correlation(sample_lines, measure_of(counter), measure)) > telling_correlation;
  });
}

Length uncounted_length(Scope& scope, const SampleLines& sample_lines, const Measure& measure, int column) {
  const std::int64_t length = measure(sample_lines[0]);
  if (length < shortest_arbitrary_constant && is_constant(sample_lines, measure))
    return {.kind = Length::Kind::fixed, .offset = length};
  return scope.new_open_length(column);
}

}  // namespace judge::shape
