// Step 4: finds points that satisfy the chosen records.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "echelon.hpp"
#include "modular.hpp"
#include "natural.hpp"
#include "records.hpp"
#include "split.hpp"
#include "work.hpp"

// All the numbers that are `value` modulo `step`, narrowed by one coprime modulus at a time.
struct Progression {
  Natural value;
  Natural step{1};

  void require(uint32_t residue, Ring ring) {
    const uint32_t gap = ring.subtract(residue, value.modulo(ring.modulus));
    value.add_multiple(step, ring.multiply(gap, ring.inverse(step.modulo(ring.modulus))));
    step.add_multiple(step, ring.modulus - 1);
  }

  void raise_to(uint32_t floor) {
    if (value.capped() < floor) value.add_multiple(step, (floor - value.capped() - 1) / step.capped() + 1);
  }
};

// A total that is congruent to the remainder can fall short of it only if the remainder is not less than the
// price. Making one of the record's sports worth the whole remainder rules that out.
inline Row floors_for_large_remainders(size_t sport_count, const Records& records, const RecordSet& kept) {
  Row floors(sport_count);
  for (size_t index = 0; index < records.size(); ++index) {
    const auto& [counts, price, remainder] = records[index];
    if (!kept[index] || remainder < price) continue;
    uint32_t& floor = floors[std::ranges::max_element(counts) - counts.begin()];
    floor = std::max(floor, remainder);
  }
  return floors;
}

// Fixes the sports from last to first. Each obeys only the systems in which it has a pivot, so a kept record
// adds at most the digits of its price to the whole output, and the limit of 10m digits always holds. Should
// bytes or time run out, the remaining congruences are given up.
inline Points assemble(const Model& model, const RecordSet& kept, const Row& floors) {
  constexpr int64_t kDigitsOfOneStep = 20;  // One more modulus, and the raise to a floor.
  std::vector<Echelon> echelons;
  std::vector<Row> residues;  // The points so far, modulo each system.
  std::vector<std::vector<std::pair<size_t, size_t>>> columns_of_sport(floors.size());
  for (const System& system : model.systems) {
    for (size_t column = 0; column < system.sports.size(); ++column) {
      columns_of_sport[system.sports[column]].emplace_back(echelons.size(), column);
    }
    echelons.push_back(*eliminate(system, kept));
    residues.emplace_back(system.sports.size());
  }

  const Budget budget(kAssemblyWork);
  int64_t spare_bytes = kOutputByteLimit - 2 * std::ssize(floors);
  Points points(floors.size());
  for (size_t sport = points.size(); sport-- > 0 && spare_bytes >= kDigitsOfOneStep;) {
    Progression choices;
    for (const auto& [system, column] : columns_of_sport[sport]) {
      const Row& row = echelons[system].pivot_row(column);
      if (row.empty() || budget.spent() || choices.step.digit_bound() + kDigitsOfOneStep > spare_bytes)
        continue;
      const Ring& ring = model.systems[system].ring;
      uint32_t rest = row.back();
      for (size_t later = column + 1; later + 1 < row.size(); ++later) {
        rest = ring.add(rest, ring.multiply(row[later], residues[system][later]));
      }
      choices.require(ring.negate(rest) / row[column], {ring.modulus / row[column]});
    }
    choices.raise_to(floors[sport]);
    for (const auto& [system, column] : columns_of_sport[sport]) {
      if (column > 0) residues[system][column] = choices.value.modulo(model.systems[system].ring.modulus);
    }
    spare_bytes -= std::ssize(choices.value.decimal()) - 1;
    points[sport] = std::move(choices.value);
  }
  return points;
}
