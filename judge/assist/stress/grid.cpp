#include "judge/assist/stress/grid.hpp"

#include <charconv>
#include <cstdlib>

namespace judge {
namespace {

constexpr size_t widest_heading = 6;
constexpr size_t most_counts = 12;

}  // namespace

Grid parse_grid(std::string_view text) {
  Grid grid;
  for (const std::string_view line : split_lines(text)) grid.push_back(split_words(line));
  return grid;
}

std::string to_text(const Grid& grid) {
  std::string text;
  for (const Strings& row : grid) text += join(row, " ") + '\n';
  return text;
}

std::optional<std::int64_t> as_number(std::string_view token) {
  std::int64_t value = 0;
  std::from_chars(token.data(), token.data() + token.size(), value);
  // "007" is a string, and the least value has no magnitude of its own type.
  if (value == INT64_MIN || std::to_string(value) != token) return std::nullopt;
  return value;
}

std::vector<Number> numbers_in(const Grid& grid) {
  std::vector<Number> numbers;
  for (size_t row = 0; row < grid.size(); ++row) {
    for (size_t column = 0; column < grid[row].size(); ++column) {
      if (const auto value = as_number(grid[row][column])) numbers.push_back({row, column, *value});
    }
  }
  return numbers;
}

std::vector<Number> likely_counts(const Grid& grid) {
  const auto characters = static_cast<std::int64_t>(bulk_of(grid).characters);
  std::vector<Number> counts;
  for (const Number& number : numbers_in(grid)) {
    const size_t row = number.row;
    const size_t width = grid[row].size();
    const bool shape_changes = row + 1 < grid.size() && grid[row + 1].size() != width;
    const bool in_heading = width <= widest_heading && (row < 2 || shape_changes);
    const bool leads_its_row = number.column == 0 && number.value == std::ssize(grid[row]) - 1;
    if (number.value > 0 && number.value <= characters && (in_heading || leads_its_row))
      counts.push_back(number);
    if (counts.size() == most_counts) break;
  }
  return counts;
}

Bulk bulk_of(const Grid& grid) {
  Bulk bulk;
  for (const Strings& row : grid) {
    for (const std::string& token : row) {
      ++bulk.tokens;
      bulk.characters += token.size();
      bulk.magnitude += static_cast<double>(std::abs(as_number(token).value_or(0)));
      bulk.non_zeros += token != "0" ? 1 : 0;
    }
  }
  return bulk;
}

Grid edited(Grid grid, const Edit& edit) {
  edit(grid);
  for (Strings& row : grid) std::erase(row, "");
  return grid;
}

Edit both(Edit first, Edit second) {
  return [first = std::move(first), second = std::move(second)](Grid& grid) {
    first(grid);
    second(grid);
  };
}

}  // namespace judge
