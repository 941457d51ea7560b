// Gaussian elimination modulo a prime power.
#pragma once

#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "modular.hpp"
#include "records.hpp"
#include "split.hpp"
#include "work.hpp"

// Consistent rows of a system in Howell form: an echelon form modulo a prime power in which every choice of
// the later unknowns that suits their own rows extends to the earlier ones. Each pivot divides the modulus.
class Echelon {
 public:
  using NewPivots = std::vector<std::pair<size_t, Row>>;

  explicit Echelon(const System& system) : ring_(system.ring), pivot_rows_(system.sports.size()) {}

  // What adding the row would change, or nothing if it contradicts the rows so far.
  std::optional<NewPivots> plan(Row row) const {
    NewPivots changes;
    work_done += 50 + 3 * row.size();
    for (size_t column = 0; column < pivot_rows_.size(); ++column) {
      if (row[column] == 0) continue;
      const Row& pivot_row = pivot_rows_[column];
      const uint32_t pivot = pivot_row.empty() ? ring_.modulus : pivot_row[column];
      if (row[column] % pivot == 0) {
        ring_.add_multiple(row, pivot_row, ring_.negate(row[column] / pivot), column);
        continue;
      }
      // The row has the smaller pivot and takes over. What remains of the old pivot row moves on in its
      // place.
      const uint32_t smaller = std::gcd(row[column], ring_.modulus);
      changes.emplace_back(column, ring_.scaled(row, ring_.inverse(row[column] / smaller)));
      row = pivot_row.empty() ? Row(row.size()) : pivot_row;
      ring_.add_multiple(row, changes.back().second, ring_.negate(pivot / smaller), column);
      work_done += 150;
    }
    if (row.back() != 0) return std::nullopt;
    return changes;
  }

  void apply(NewPivots&& changes) {
    for (auto& [column, row] : changes) pivot_rows_[column] = std::move(row);
  }

  bool add(const Row& row) {
    std::optional<NewPivots> changes = plan(row);
    if (changes) apply(std::move(*changes));
    return changes.has_value();
  }

  // Empty for a free unknown.
  const Row& pivot_row(size_t column) const { return pivot_rows_[column]; }

 private:
  Ring ring_;
  std::vector<Row> pivot_rows_;
};

// Nothing if the records contradict each other.
inline std::optional<Echelon> eliminate(const System& system, const RecordSet& records) {
  Echelon echelon(system);
  for (size_t row = 0; row < system.rows.size(); ++row) {
    if (records[system.records[row]] && !echelon.add(system.rows[row])) return std::nullopt;
  }
  return echelon;
}
