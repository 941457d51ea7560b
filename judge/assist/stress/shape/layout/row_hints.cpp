#include "judge/assist/stress/shape/layout/row_hints.hpp"

#include <algorithm>
#include <cmath>

namespace judge::shape {
namespace {

constexpr size_t heading_columns = 4;
constexpr size_t fewest_rows_taking_turns = 100;
constexpr double telling_ratio = 8;

// Of integers. Any other token counts as 0.
struct Magnitudes {
  double low = HUGE_VAL;
  double high = 0;
  size_t seen = 0;

  void add(const Token& token) {
    const double magnitude = std::abs(static_cast<double>(token.integer.value_or(0)));
    low = std::min(low, magnitude);
    high = std::max(high, magnitude);
    ++seen;
  }
};

}  // namespace

bool is_amid_its_like(const std::vector<Cursor>& cursors) {
  const auto is_integer = [](const Token& token) { return token.integer.has_value(); };
  const auto alike = std::ranges::count_if(cursors, [&](const Cursor& at) {
    const auto resembles = [&](size_t line) {
      return std::ranges::equal((*at.lines)[line], (*at.lines)[at.line], {}, is_integer, is_integer);
    };
    return at.line > 0 && at.lines_left() > 1 && resembles(at.line - 1) && resembles(at.line + 1);
  });
  return 4 * alike > 3 * std::ssize(cursors);
}

bool counts_vertices(const Scope& scope, const LengthGuess& guess, const SampleLines& rows) {
  if (!guess.is_constant || guess.length.offset != 0 || guess.length.field != scope.counters[0].field)
    return false;
  const std::int64_t count = scope.counters[0].at(rows[0]);
  return std::ranges::all_of(rows, [&](const SampleLine& row) {
    return row.tokens.size() >= 2 && row.tokens.size() <= 4 &&
           row.tokens[0].integer.value_or(INT64_MAX) <= count &&
           row.tokens[1].integer.value_or(INT64_MAX) <= count;
  });
}

bool may_be_counted(const Scope& scope, const SampleLines& next, const Measure& height) {
  std::vector<Counter> suspects = scope.counters;
  const auto width = [](const SampleLine& first) { return first.tokens.size(); };
  for (size_t column = 0; column < std::min(heading_columns, width(std::ranges::min(next, {}, width)));
       ++column)
    suspects.push_back({.column = static_cast<int>(column)});
  return has_hidden_count(suspects, next, height) ||
         std::ranges::any_of(suspects, [&](const Counter& counter) {
           const std::int64_t value = counter.at(next[0]);
           return counter.uses == 0 && value > 1 && value <= height(next[0]) &&
                  is_constant(next, [&](const SampleLine& first) { return counter.at(first); });
         });
}

bool are_alike(const SampleLines& rows) {
  const auto differ = [](const SampleLine& a, const SampleLine& b) {
    const bool has_number = !a.tokens.empty() && a.tokens[0].is_real();
    return a.cursor == b.cursor && has_number && a.tokens.size() != b.tokens.size();
  };
  return std::ranges::adjacent_find(rows, differ) == rows.end();
}

bool take_turns(const SampleLines& rows) {
  if (rows.size() < fewest_rows_taking_turns) return false;
  for (const size_t period : {2, 3}) {
    for (size_t column = 0; column < std::min(rows[0].tokens.size(), heading_columns); ++column) {
      std::vector<Magnitudes> turns(period);
      for (size_t row = 0, index = 0; row < rows.size(); ++row, ++index) {
        if (row > 0 && rows[row].cursor != rows[row - 1].cursor) index = 0;
        if (column < rows[row].tokens.size()) turns[index % period].add(rows[row].tokens[column]);
      }
      const auto [least, most] = std::ranges::minmax(turns, {}, &Magnitudes::high);
      const bool are_many = std::min(least.seen, most.seen) * 4 > rows.size();
      if (are_many && (least.high < most.low || least.high * telling_ratio < most.high)) return true;
    }
  }
  return false;
}

}  // namespace judge::shape
