// Step 2: finds the false records of each system.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>
#include <vector>

#include "echelon.hpp"
#include "modular.hpp"
#include "records.hpp"
#include "split.hpp"
#include "tableau.hpp"
#include "work.hpp"

// The best solution that a walk has seen.
struct Decoding {
  Indices violated_rows;
  bool convincing = false;  // Too good to be chance, so the violated rows are false.
};

// Walks through bases until a convincing solution stops improving, or for a number of steps that doubles with
// each round. Greedy steps keep partial progress, which sparse systems need. In a dense one they only cling
// to coincidences, so it is crossed with blind steps.
inline Decoding walk(Tableau& tableau, int round, const Budget& budget) {
  const auto snapshot = [&] {
    const size_t violations = tableau.violations();
    return Decoding{tableau.violated_rows(), violations == 0 || (tableau.beats_chance(violations) &&
                                                                 !tableau.has_doubtful_basis_row())};
  };
  const bool dense = tableau.is_dense();
  const bool go_blind = dense || round % 3 == 1;
  const size_t patience = dense ? 10 + tableau.rank() : 10 * tableau.rank();
  const size_t steps = (20 * tableau.rank()) << round;
  Decoding best = snapshot();
  if (tableau.rank() == 0) return {best.violated_rows, true};
  for (size_t step = 0, idle = 0; !best.violated_rows.empty() && !budget.spent(); ++step, ++idle) {
    if (idle >= patience && (best.convincing || step >= steps)) break;
    if (idle >= patience && go_blind) {
      tableau.blind_step();
    } else {
      tableau.greedy_step();
    }
    tableau.repair_two(best.violated_rows.size());
    if (tableau.violations() < best.violated_rows.size()) {
      best = snapshot();
      idle = 0;
    }
  }
  return best;
}

// What the systems have found out about each record.
struct Evidence {
  explicit Evidence(size_t records) : credible(records, true), trust(records), suspicion(records) {}

  RecordSet credible;          // Not violated by any convincing solution.
  std::vector<int> trust;      // About how many bits of it convincing solutions have confirmed.
  std::vector<int> suspicion;  // How many systems violate it in their best unconvincing solution.
};

// Finds the false records of one system, a base-p digit of the unknowns at a time.
class Decoder {
 public:
  Decoder(const System& system, Evidence& evidence) : system_(system), evidence_(evidence) {
    for (size_t row = 0; row < system.rows.size(); ++row) {
      pending_.push_back({system.records[row], system.ring.modulus, system.rows[row]});
    }
  }

  // Returns whether another round could help.
  bool run_round(int round, const Budget& budget) {
    while (!eliminate(system_, evidence_.credible)) {
      prepare_digit();
      std::vector<const Row*> rows(pending_.size());
      std::ranges::transform(pending_, rows.begin(), [](const Pending& pending) { return &pending.row; });
      Tableau tableau(system_.prime, rows);
      const Decoding decoding = walk(tableau, round, budget);
      if (!decoding.convincing) {
        suspect(decoding.violated_rows);
        return std::ldexp(1.0, round) < tableau.bases_worth_trying();
      }
      for (const size_t row : decoding.violated_rows) evidence_.credible[pending_[row].record] = false;
      if (system_.prime == system_.ring.modulus) break;
      fix_digit();
    }
    suspect({});
    if (system_.rows.size() > system_.sports.size()) {
      for (const size_t record : system_.records) evidence_.trust[record] += std::bit_width(system_.prime);
    }
    return false;
  }

 private:
  // What a row still demands of the digits that are not fixed yet.
  struct Pending {
    size_t record;
    uint32_t modulus;
    Row row;
  };

  // Replaces this system's earlier suspects.
  void suspect(const Indices& rows) {
    for (const size_t record : std::exchange(suspects_, {})) --evidence_.suspicion[record];
    for (const size_t row : rows) suspects_.push_back(pending_[row].record);
    for (const size_t record : suspects_) ++evidence_.suspicion[record];
  }

  // Cancels common factors of the prime, drops finished rows, and puts the best candidates for a basis first.
  void prepare_digit() {
    const uint32_t prime = system_.prime;
    for (auto& [record, modulus, row] : pending_) {
      while (modulus > 1 && std::ranges::all_of(row, [&](uint32_t entry) { return entry % prime == 0; })) {
        for (uint32_t& entry : row) entry /= prime;
        modulus /= prime;
        work_done += 6 * row.size();
      }
    }
    std::erase_if(pending_,
                  [&](const Pending& p) { return p.modulus == 1 || !evidence_.credible[p.record]; });
    std::ranges::stable_sort(pending_, {}, [&](const Pending& p) {
      return std::pair(-evidence_.trust[p.record], evidence_.suspicion[p.record]);
    });
    work_done += 200 * pending_.size();
  }

  // Changes the unknowns so that every credible row holds modulo the prime whatever their values: a row that
  // says x = f(others) turns x into f(others) + prime * x. No freedom is lost, even if the rank is not full.
  void fix_digit() {
    const Ring& ring = system_.ring;
    const size_t width = system_.sports.size();
    for (const Pending& source : pending_) {
      if (!evidence_.credible[source.record]) continue;
      size_t column = 0;
      while (column < width && source.row[column] % system_.prime == 0) ++column;
      if (column == width) continue;
      Row substitute = ring.scaled(source.row, ring.negate(ring.inverse(source.row[column])));
      substitute[column] = system_.prime;
      for (Pending& target : pending_) {
        ring.add_multiple(target.row, substitute, std::exchange(target.row[column], 0));
      }
    }
  }

  const System& system_;
  Evidence& evidence_;
  std::vector<Pending> pending_;
  Indices suspects_;
};

// The systems take turns, so that the easy ones clear false records out of the hard ones.
inline void decode(const Model& model, Evidence& evidence, const Budget& budget) {
  std::vector<Decoder> decoders;
  decoders.reserve(model.systems.size());
  for (const System& system : model.systems) decoders.emplace_back(system, evidence);

  Indices open = first_indices(decoders.size());
  for (int round = 0; !open.empty() && !budget.spent(); ++round) {
    Indices still_open;
    for (const size_t system : open) {
      if (budget.spent() || decoders[system].run_round(round, budget)) still_open.push_back(system);
    }
    open = std::move(still_open);
  }
}
