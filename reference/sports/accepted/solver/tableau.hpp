// The moves from one basis to another with which decoding looks for false rows.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "chance.hpp"
#include "modular.hpp"
#include "records.hpp"
#include "work.hpp"

inline double log2_binomial(size_t total, size_t chosen) {
  const auto log_factorial = [](size_t k) { return std::lgamma(static_cast<double>(k) + 1); };
  return (log_factorial(total) - log_factorial(chosen) - log_factorial(total - chosen)) / std::log(2.0);
}

// Rows over a prime field, seen from a basis of them, as in the simplex method. The current solution is the
// one that satisfies the basis. Each other row has a slot, which holds its residual and, in column j, how
// that residual moves with the residual of basis row j.
class Tableau {
 public:
  // Earlier rows have the first claim to a place in the basis.
  Tableau(uint32_t prime, const std::vector<const Row*>& rows)
      : field_{prime}, columns_(rows.front()->size()), slots_(first_indices(rows.size())) {
    for (size_t column = 0; column < columns_.size(); ++column) {
      for (const Row* row : rows) columns_[column].push_back((*row)[column] % prime);
    }
    work_done += 6 * rows.size() * columns_.size();
    residuals_ = std::move(columns_.back());
    columns_.pop_back();

    // The unknowns themselves start as the basis, and the rows push them out.
    constexpr size_t kUnknown = SIZE_MAX;
    basis_.assign(columns_.size(), kUnknown);
    for (size_t slot = 0; slot < slots_.size();) {
      size_t column = 0;
      while (column < rank() && (basis_[column] != kUnknown || columns_[column][slot] == 0)) ++column;
      if (column < rank()) {
        pivot(slot, column);
        erase_slot(slot);
      } else {
        ++slot;
      }
    }
    for (size_t column = rank(); column-- > 0;) {
      if (basis_[column] != kUnknown) continue;
      basis_.erase(basis_.begin() + column);
      columns_.erase(columns_.begin() + column);
    }
  }

  size_t rank() const { return basis_.size(); }
  size_t violations() const { return count_nonzero(residuals_); }

  Indices violated_rows() const {
    Indices rows;
    for (size_t slot = 0; slot < slots_.size(); ++slot) {
      if (residuals_[slot] != 0) rows.push_back(slots_[slot]);
    }
    return rows;
  }

  // Whether it has about as few zeros as a random matrix.
  bool is_dense() const {
    size_t nonzeros = 0;
    for (const Row& column : columns_) nonzeros += count_nonzero(column);
    const size_t entries = rank() * slots_.size();
    return 20 * nonzeros >= 19 * (entries - entries / field_.modulus);
  }

  // Whether random rows would almost never have a solution with so few violations.
  bool beats_chance(size_t violations) const {
    constexpr double kMarginBits = 8;
    const double prime = field_.modulus;
    const double error_patterns = log2_binomial(rank() + slots_.size(), violations) +
                                  static_cast<double>(violations) * std::log2(prime - 1);
    return error_patterns + kMarginBits < static_cast<double>(slots_.size()) * std::log2(prime);
  }

  // Whether some basis row is contradicted repeatedly and hardly ever confirmed. In a sparse system, that
  // marks a corner that is still unsolved when the whole already beats chance.
  bool has_doubtful_basis_row() const {
    return std::ranges::any_of(columns_, [&](const Row& column) {
      const Indices witnesses = support(column);
      const size_t confirming =
          std::ranges::count(witnesses, 0U, [&](size_t slot) { return residuals_[slot]; });
      return witnesses.size() > 1 && 8 * confirming < witnesses.size();
    });
  }

  // About how many random bases it takes to find the most distant solution that would still beat chance.
  double bases_worth_trying() const {
    const size_t row_count = rank() + slots_.size();
    size_t violations = std::min(row_count / 2, slots_.size());
    while (violations > 0 && !beats_chance(violations)) --violations;
    return std::exp2(log2_binomial(row_count, violations) - log2_binomial(slots_.size(), violations));
  }

  // Swaps a random row into the basis.
  void blind_step() {
    const size_t column = random_below(rank());
    const Indices slots = support(columns_[column]);
    if (!slots.empty()) pivot(random_element(slots), column);
  }

  // Releases a random basis row, and moves along the freed line to the point that satisfies the most rows. A
  // little noise lets it leave a local optimum when the field is small.
  void greedy_step() {
    const size_t column = random_below(rank());
    const Indices slots = support(columns_[column]);
    Row slopes;
    for (const size_t slot : slots) slopes.push_back(columns_[column][slot]);
    const Row inverse_slopes = field_.inverses(slopes);
    std::vector<std::pair<uint32_t, size_t>> crossings;
    crossings.reserve(slots.size());
    for (size_t i = 0; i < slots.size(); ++i) {
      crossings.emplace_back(field_.multiply(residuals_[slots[i]], inverse_slopes[i]), slots[i]);
    }
    std::ranges::sort(crossings);
    work_done += 60 * crossings.size();

    Indices best_slots;
    size_t best_votes = 0;
    for (size_t begin = 0, end = 0; begin < crossings.size(); begin = end) {
      while (end < crossings.size() && crossings[end].first == crossings[begin].first) ++end;
      size_t votes = end - begin + (crossings[begin].first == 0 ? 1 : 0);  // At 0 the released row holds too.
      while (random_below(uint64_t{2} * field_.modulus) == 0) ++votes;
      if (votes > best_votes) best_slots.clear();
      best_votes = std::max(best_votes, votes);
      for (size_t i = begin; i < end && votes == best_votes; ++i) best_slots.push_back(crossings[i].second);
    }
    if (!best_slots.empty()) pivot(random_element(best_slots), column);
  }

  // Supposes that just two basis rows are false, and replaces them if that leaves fewer violations than
  // `to_beat`. On true rows the residuals are then a combination of those two columns, so once the residuals
  // are eliminated the two columns are parallel. Sorting their directions tests all pairs at once.
  void repair_two(size_t to_beat) {
    const Indices violated = support(residuals_);
    if (violated.empty() || rank() < 2) return;
    const size_t anchor = random_element(violated);
    Indices window;  // Long enough that few pairs are parallel by accident.
    for (uint64_t directions = 1; directions < 8 * rank() * field_.modulus; directions *= field_.modulus) {
      window.push_back(random_below(slots_.size()));
      if (directions > kLargestValue / 2) break;
    }
    const std::vector<Direction> directions = sorted_directions(anchor, window);
    for (size_t i = 1, tries = 0; i < directions.size() && tries <= rank() / 8; ++i) {
      if (directions[i - 1].key != directions[i].key) continue;
      ++tries;
      if (try_pair(directions[i - 1].column, directions[i].column, anchor, directions[i].slot, to_beat))
        return;
    }
  }

 private:
  // A column on the window after elimination, scaled so that its first non-zero entry, at `slot`, is 1.
  struct Direction {
    uint64_t key;
    size_t column;
    size_t slot;
  };

  static size_t count_nonzero(const Row& row) {
    work_done += row.size();
    return row.size() - std::ranges::count(row, 0U);
  }

  static Indices support(const Row& row) {
    Indices positions;
    positions.reserve(row.size());
    for (size_t i = 0; i < row.size(); ++i) {
      if (row[i] != 0) positions.push_back(i);
    }
    work_done += 50 + 3 * row.size();
    return positions;
  }

  std::vector<Direction> sorted_directions(size_t anchor, const Indices& window) const {
    const auto across = [&](size_t slot) {
      Row entries(rank());
      for (size_t column = 0; column < rank(); ++column) entries[column] = columns_[column][slot];
      return entries;
    };
    const Row eliminator = field_.scaled(across(anchor), field_.negate(field_.inverse(residuals_[anchor])));
    std::vector<Row> reduced;
    for (const size_t slot : window) {
      field_.add_multiple(reduced.emplace_back(across(slot)), eliminator, residuals_[slot]);
    }

    std::vector<Direction> directions;
    Row leads;
    for (size_t column = 0; column < rank(); ++column) {
      size_t first = 0;
      while (first < window.size() && reduced[first][column] == 0) ++first;
      if (first == window.size()) continue;
      directions.push_back({0, column, window[first]});
      leads.push_back(reduced[first][column]);
    }
    const Row inverse_leads = field_.inverses(leads);
    for (size_t i = 0; i < directions.size(); ++i) {
      auto& [key, column, slot] = directions[i];
      for (const Row& row : reduced)
        key = key * field_.modulus + field_.multiply(row[column], inverse_leads[i]);
    }
    std::ranges::sort(directions, {}, [](const Direction& d) { return std::pair(d.key, d.column); });
    work_done += (50 + 6 * window.size()) * rank();
    return directions;
  }

  // Moves along two columns to the point that satisfies two slots (by Cramer's rule), if that beats
  // `to_beat`.
  bool try_pair(size_t first, size_t second, size_t top, size_t bottom, size_t to_beat) {
    const auto determinant = [&](const Row& left, const Row& right) {
      return field_.subtract(field_.multiply(left[top], right[bottom]),
                             field_.multiply(left[bottom], right[top]));
    };
    const uint32_t denominator = determinant(columns_[first], columns_[second]);
    if (denominator == 0) return false;
    Row moved = field_.scaled(residuals_, denominator);
    field_.add_multiple(moved, columns_[first], determinant(columns_[second], residuals_));
    field_.add_multiple(moved, columns_[second], determinant(residuals_, columns_[first]));
    if (count_nonzero(moved) + 2 >= to_beat) return false;
    if (columns_[first][top] == 0) std::swap(first, second);
    pivot(top, first);
    pivot(bottom, second);
    return true;
  }

  // Exchanges the row in `slot` with the basis row of `column`.
  void pivot(size_t slot, size_t column) {
    const uint32_t inverse = field_.inverse(columns_[column][slot]);
    Row direction = field_.scaled(columns_[column], inverse);
    direction[slot] = inverse;
    const auto update = [&](Row& other) {
      field_.add_multiple(other, direction, field_.negate(std::exchange(other[slot], 0)));
    };
    for (Row& other : columns_) update(other);
    update(residuals_);
    columns_[column] = std::move(direction);
    std::swap(slots_[slot], basis_[column]);
    work_done += 100 + 5 * rank();
  }

  void erase_slot(size_t slot) {
    for (Row& column : columns_) column.erase(column.begin() + slot);
    residuals_.erase(residuals_.begin() + slot);
    slots_.erase(slots_.begin() + slot);
    work_done += rank() * slots_.size() / 8;
  }

  Ring field_;
  std::vector<Row> columns_;
  Row residuals_;
  Indices slots_;  // The row in each slot.
  Indices basis_;  // The row of each column.
};
