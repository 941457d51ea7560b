// Records with a price of 0, which are exact equations.
#pragma once

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "chance.hpp"
#include "congruences.hpp"
#include "modular.hpp"
#include "natural.hpp"
#include "records.hpp"
#include "satisfaction.hpp"
#include "work.hpp"

inline Indices sports_of(const Record& record) {
  Indices sports = first_indices(record.counts.size());
  std::erase_if(sports, [&](size_t sport) { return record.counts[sport] == 0; });
  work_done += 50 + 3 * record.counts.size();
  return sports;
}

// Draws new values for two sports of an exact equation, such that it holds if they can make it hold.
inline void resample_two(const Record& equation, Row& values) {
  const Indices sports = sports_of(equation);
  const size_t first = random_element(sports);
  const size_t second = random_element(sports);
  values[first] = values[second] = 0;
  if (total_of(equation, values) > equation.remainder) {
    for (const size_t sport : sports) values[sport] = 0;
  }
  const auto missing = static_cast<uint32_t>(equation.remainder - total_of(equation, values));
  const uint32_t a = equation.counts[first];
  const uint32_t b = equation.counts[second];
  const uint32_t divisor = std::gcd(a, b);
  const Ring ring{b / divisor};
  const uint32_t least = ring.multiply(missing / divisor, ring.inverse(a / divisor % ring.modulus));
  if (missing % divisor != 0 || least > missing / a) {
    values[first] = random_below(missing / a + 1);
    return;
  }
  values[first] = least + ring.modulus * random_below((missing / a - least) / ring.modulus + 1);
  values[second] += (missing - a * values[first]) / b;
}

// The equations as congruences modulo a number above all their remainders, which have the same solution if
// they determine one. The highest price serves when it can, since its records then help to determine it.
inline Records relax(Records equations, const Records& records) {
  uint32_t modulus = std::ranges::max(records, {}, &Record::price).price;
  if (modulus <= std::ranges::max(equations, {}, &Record::remainder).remainder) modulus = kLargestValue;
  for (Record& equation : equations) equation.price = modulus;
  for (const Record& record : records) {
    if (record.price == modulus) equations.push_back(record);
  }
  return equations;
}

// Values for the sports of the exact equations. In general this is a knapsack problem, so it is a random
// walk, which starts from the solution of the relaxed equations.
inline Row search_exact_values(const Records& equations, const Records& records, int shares) {
  const size_t sport_count = equations.front().counts.size();
  std::vector<bool> in_equation(sport_count);
  for (const Record& equation : equations) {
    for (const size_t sport : sports_of(equation)) in_equation[sport] = true;
  }
  // The other sports are chosen later, so a record counts here if they could still make it hold.
  Records goals = records;
  for (auto& [counts, price, remainder] : goals) {
    for (size_t sport = 0; sport < sport_count; ++sport) {
      if (in_equation[sport] || counts[sport] == 0) continue;
      price = std::gcd(price, std::exchange(counts[sport], 0));
      remainder %= price;
    }
  }

  Row values = capped(solve_congruences(sport_count, relax(equations, records), shares));
  int64_t satisfied = count_satisfied(goals, values);
  Row best = values;
  int64_t most_satisfied = satisfied;
  const Budget budget(kExactSearchWork);
  for (size_t step = 0; step < 2000 * goals.size() && !budget.spent(); ++step) {
    Row changed = values;
    const Record& equation = equations[random_below(equations.size())];
    if (random_below(2) == 0) {
      resample_two(equation, changed);
    } else {
      const uint64_t range = uint64_t{2} << random_below(12);
      const size_t sport = random_element(sports_of(equation));
      changed[sport] = random_below(range);
    }
    const int64_t now_satisfied = count_satisfied(goals, changed);
    if (!tolerate(satisfied - now_satisfied, 4)) continue;
    values = std::move(changed);
    satisfied = now_satisfied;
    const bool holds_an_equation = count_satisfied(equations, values) > 0;
    if (satisfied > most_satisfied && holds_an_equation) {
      best = values;
      most_satisfied = satisfied;
    }
  }
  return best;
}

// Pins the sports of the equations that `values` satisfies, and solves the congruences for the other sports.
inline Points solve_around(const Row& values, const Records& equations, const Records& records, int shares) {
  std::vector<bool> pinned(values.size());
  for (const Record& equation : equations) {
    if (!is_satisfied(equation, values)) continue;
    for (const size_t sport : sports_of(equation)) pinned[sport] = true;
  }
  Records rest = records;
  for (auto& [counts, price, remainder] : rest) {
    if (price == 0) continue;
    Wide missing = remainder;
    for (size_t sport = 0; sport < values.size(); ++sport) {
      if (pinned[sport]) missing -= uint64_t{std::exchange(counts[sport], 0)} * values[sport];
    }
    remainder = missing >= 0 ? missing : (missing % price + price) % price;
  }
  Points points = solve_congruences(values.size(), rest, shares);
  for (size_t sport = 0; sport < values.size(); ++sport) {
    if (pinned[sport]) points[sport] = Natural(values[sport]);
  }
  return points;
}
