#pragma once

#include <compare>
#include <functional>

#include "judge/model/text.hpp"

// An input as rows of tokens, which is all that the shrinker knows of its format.
namespace judge {

using Grid = std::vector<Strings>;

Grid parse_grid(std::string_view text);
std::string to_text(const Grid& grid);

// A token that is a whole number, and where it is.
struct Number {
  size_t row = 0;
  size_t column = 0;
  std::int64_t value = 0;

  void set(Grid& grid, std::int64_t other) const { grid[row][column] = std::to_string(other); }
  void lower(Grid& grid, std::int64_t by) const { set(grid, value > 0 ? value - by : value + by); }
};

std::optional<std::int64_t> as_number(std::string_view token);
std::vector<Number> numbers_in(const Grid& grid);

// The numbers that may say how many rows, tokens or characters follow.
std::vector<Number> likely_counts(const Grid& grid);

// How hard an input is to work on paper. Earlier fields weigh more.
struct Bulk {
  size_t tokens = 0;
  size_t characters = 0;
  double magnitude = 0;
  size_t non_zeros = 0;

  auto operator<=>(const Bulk&) const = default;
};

Bulk bulk_of(const Grid& grid);

// A change to try. It applies only to the grid that it was made for.
using Edit = std::function<void(Grid&)>;
using Edits = std::vector<Edit>;

Grid edited(Grid grid, const Edit& edit);
Edit both(Edit first, Edit second);

}  // namespace judge
