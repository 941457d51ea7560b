#include "judge/assist/stress/smaller_numbers.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

namespace judge {
namespace {

// These bound the number of edits in a pass.
constexpr size_t most_groups = 32;
constexpr size_t most_singles = 300;
constexpr size_t most_paired = 40;

using Numbers = std::vector<Number>;
using Steps = std::set<std::int64_t, std::greater<>>;

Numbers non_zero_numbers(const Grid& grid) {
  Numbers numbers = numbers_in(grid);
  std::erase_if(numbers, [](const Number& number) { return number.value == 0; });
  return numbers;
}

// Down to 0, down to 1, and then ever shorter. A total must often stay a multiple of the input's first
// count, so each step is also rounded to one.
Steps steps_within(std::int64_t room, std::int64_t unit, std::int64_t ratio) {
  Steps steps{room - 1, 1, 2};
  for (std::int64_t step = room; step > 0; step /= step == room ? 2 : ratio)
    steps.insert({step, step - step % unit});
  std::erase_if(steps, [&](std::int64_t step) { return step <= 0 || step > room; });
  return steps;
}

std::int64_t first_count(const Grid& grid) {
  const Numbers counts = likely_counts(grid);
  return counts.empty() ? 1 : counts.front().value;
}

void add_lowerings(const Numbers& group, std::int64_t unit, std::int64_t ratio, Edits& edits) {
  std::int64_t room = INT64_MAX;
  for (const Number& number : group) room = std::min(room, std::abs(number.value));
  for (const std::int64_t step : steps_within(room, unit, ratio)) {
    edits.emplace_back([=](Grid& grid) {
      for (const Number& number : group) number.lower(grid, step);
    });
  }
}

// The results are rounded down to multiples of the unit, and raised to `least`.
Edit division(const Numbers& group, std::int64_t divisor, std::int64_t unit, std::int64_t least) {
  return [=](Grid& grid) {
    for (const Number& number : group) {
      const std::int64_t quotient = number.value / divisor / unit * unit;
      number.set(grid, number.value > 0 ? std::max(quotient, least) : quotient);
    }
  };
}

// All numbers below the first row, those of each column among rows of one width, and those of each row.
std::vector<Numbers> groups_in(const Grid& grid) {
  Numbers data;
  std::map<std::pair<size_t, size_t>, Numbers> columns;
  std::map<size_t, Numbers> rows;
  for (const Number& number : non_zero_numbers(grid)) {
    const size_t width = grid[number.row].size();
    if (number.row > 0 && width > 1) data.push_back(number);
    columns[{width, number.column}].push_back(number);
    rows[number.row].push_back(number);
  }
  std::vector<Numbers> groups{data};
  for (auto& [place, column] : columns) groups.push_back(std::move(column));
  for (auto& [place, row] : rows) groups.push_back(std::move(row));
  std::erase_if(groups, [](const Numbers& group) { return group.size() < 2; });
  groups.resize(std::min(groups.size(), most_groups));
  return groups;
}

}  // namespace

Edits joint_reductions(const Grid& grid) {
  const std::int64_t unit = first_count(grid);
  Edits edits;
  for (const Numbers& group : groups_in(grid)) {
    for (const std::int64_t divisor : {INT64_MAX, 10'000L, 100L, 10L, 3L, 2L}) {
      edits.insert(edits.end(), {division(group, divisor, 1, 0), division(group, divisor, 1, 1),
                                 division(group, divisor, unit, 0)});
    }
    add_lowerings(group, unit, 8, edits);
  }
  return edits;
}

Edits single_reductions(const Grid& grid) {
  const std::int64_t unit = first_count(grid);
  Numbers numbers = non_zero_numbers(grid);
  numbers.resize(std::min(numbers.size(), most_singles));
  Edits edits;
  for (const Number& number : numbers) add_lowerings({number}, unit, 2, edits);
  return edits;
}

Edits pair_reductions(const Grid& grid) {
  const Numbers numbers = non_zero_numbers(grid);
  Edits edits;
  if (numbers.size() > most_paired) return edits;
  for (auto first = numbers.begin(); first != numbers.end(); ++first) {
    for (auto second = first + 1; second != numbers.end(); ++second) {
      add_lowerings({*first, *second}, 1, 16, edits);
      std::int64_t sum = 0;
      if (__builtin_add_overflow(first->value, second->value, &sum)) continue;
      for (const auto& [from, to] : {std::pair(*first, *second), std::pair(*second, *first)}) {
        edits.emplace_back([from = from, to = to, sum](Grid& target) {
          from.set(target, 0);
          to.set(target, sum);
        });
      }
    }
  }
  return edits;
}

}  // namespace judge
