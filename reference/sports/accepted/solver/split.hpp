// Step 1: turns the records into independent linear systems, each modulo a prime power.
#pragma once

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>
#include <vector>

#include "modular.hpp"
#include "primes.hpp"
#include "records.hpp"

// The congruences of one prime on one block of sports. A row holds a coefficient for each of those sports and
// then a constant, and demands coefficients . x + constant = 0. All rows are scaled to the highest power.
struct System {
  uint32_t prime = 0;
  Ring ring{1};
  Indices sports;
  std::vector<Row> rows;
  Indices records;  // Where each row comes from.
};

struct RowPlace {
  size_t system;
  size_t row;
};

// The systems, and where each record went: it has a row for each prime of its price.
struct Model {
  std::vector<System> systems;
  std::vector<std::vector<RowPlace>> rows_of_record;
  Indices feasible_records;
};

// Whether some table satisfies the record on its own, given a positive price.
inline bool is_feasible(const Record& record) {
  uint32_t divisor = 0;
  for (const uint32_t count : record.counts) divisor = std::gcd(divisor, count);
  return divisor == 0 ? record.remainder == 0 : record.remainder % std::gcd(divisor, record.price) == 0;
}

class DisjointSets {
 public:
  explicit DisjointSets(size_t size) : parent_(first_indices(size)) {}

  size_t find(size_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }

  void join(size_t a, size_t b) {
    const size_t root = find(a);
    parent_[root] = find(b);
  }

 private:
  Indices parent_;
};

// A record taken modulo one prime power of its price.
struct Congruence {
  size_t record;
  uint32_t modulus;
  size_t first_sport;  // The first one whose count does not vanish.
};

inline void add_system(Model& model, const Records& records, uint32_t prime, const Indices& sports,
                       const std::vector<Congruence>& congruences) {
  System system{prime, {std::ranges::max(congruences, {}, &Congruence::modulus).modulus}, sports, {}, {}};
  for (const Congruence& congruence : congruences) {
    const Record& record = records[congruence.record];
    const uint32_t scale = system.ring.modulus / congruence.modulus;
    model.rows_of_record[congruence.record].push_back({model.systems.size(), system.rows.size()});
    system.records.push_back(congruence.record);
    Row& row = system.rows.emplace_back();
    for (const size_t sport : sports) row.push_back(record.counts[sport] % congruence.modulus * scale);
    row.push_back(system.ring.negate(record.remainder % congruence.modulus * scale));
  }
  model.systems.push_back(std::move(system));
}

// Leaves out the records that have a price of 0 or can never hold.
inline Model split(size_t sport_count, const Records& records, const RecordSet& included) {
  Model model;
  model.rows_of_record.resize(records.size());
  std::map<uint32_t, std::vector<Congruence>> by_prime;
  for (size_t index = 0; index < records.size(); ++index) {
    const Record& record = records[index];
    if (!included[index] || record.price == 0 || !is_feasible(record)) continue;
    model.feasible_records.push_back(index);
    for (const PrimePower factor : factorise(record.price)) {
      size_t first = 0;
      while (first < sport_count && record.counts[first] % factor.power == 0) ++first;
      if (first < sport_count) by_prime[factor.prime].push_back({index, factor.power, first});
    }
  }

  for (const auto& [prime, congruences] : by_prime) {
    DisjointSets blocks(sport_count);
    for (const auto& [record, modulus, first_sport] : congruences) {
      for (size_t sport = first_sport; sport < sport_count; ++sport) {
        if (records[record].counts[sport] % modulus != 0) blocks.join(sport, first_sport);
      }
    }
    std::map<size_t, std::pair<Indices, std::vector<Congruence>>> by_block;
    for (const Congruence& congruence : congruences) {
      by_block[blocks.find(congruence.first_sport)].second.push_back(congruence);
    }
    for (size_t sport = 0; sport < sport_count; ++sport) {
      const auto block = by_block.find(blocks.find(sport));
      if (block != by_block.end()) block->second.first.push_back(sport);
    }
    for (const auto& [root, block] : by_block) add_system(model, records, prime, block.first, block.second);
  }
  return model;
}

// A false record can tie together blocks that are otherwise independent. This leaves out the records that
// look like such ties: those with unusually many sports, or with two sports that no other record has
// together.
inline RecordSet records_within_blocks(size_t sport_count, const Records& records) {
  const auto involves = [&](size_t record, size_t sport) {
    return records[record].price > 0 && records[record].counts[sport] % records[record].price != 0;
  };
  std::vector<Indices> sports_of_record(records.size());
  Indices widths;
  for (size_t record = 0; record < records.size(); ++record) {
    for (size_t sport = 0; sport < sport_count; ++sport) {
      if (involves(record, sport)) sports_of_record[record].push_back(sport);
    }
    widths.push_back(sports_of_record[record].size());
  }
  std::ranges::sort(widths);
  const size_t usual_width = widths[widths.size() * 3 / 4];

  RecordSet within(records.size());
  std::vector<Indices> records_of_sport(sport_count);
  for (size_t record = 0; record < records.size(); ++record) {
    within[record] = sports_of_record[record].size() <= usual_width * 3 / 2;
    if (!within[record]) continue;
    for (const size_t sport : sports_of_record[record]) records_of_sport[sport].push_back(record);
  }
  for (size_t record = 0; record < records.size(); ++record) {
    const Indices& sports = sports_of_record[record];
    for (size_t i = 1; i < sports.size() && within[record]; ++i) {
      within[record] = std::ranges::any_of(records_of_sport[sports[i - 1]], [&](size_t other) {
        return other != record && involves(other, sports[i]);
      });
    }
  }
  return within;
}
