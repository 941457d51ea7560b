// Step 3: chooses as large a consistent set of records as it can.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "chance.hpp"
#include "decode.hpp"
#include "echelon.hpp"
#include "records.hpp"
#include "split.hpp"
#include "work.hpp"

// A consistent set of records, chosen among some candidates.
class Selection {
 public:
  // Takes the candidates greedily, in their order.
  Selection(const Model& model, const Indices& candidates)
      : model_(model),
        is_candidate_(model.rows_of_record.size()),
        kept_(is_candidate_.size()),
        contested_rows_(is_candidate_.size()),
        echelons_(model.systems.size()) {
    for (const size_t record : candidates) is_candidate_[record] = true;
    // A system that all the candidates agree on never stands in the way, so the search leaves it out.
    for (size_t index = 0; index < model.systems.size(); ++index) {
      const System& system = model.systems[index];
      if (eliminate(system, is_candidate_)) continue;
      for (size_t row = 0; row < system.rows.size(); ++row) {
        contested_rows_[system.records[row]].push_back({index, row});
      }
    }
    for (const size_t record : candidates) {
      if (!contested_rows_[record].empty()) contested_records_.push_back(record);
      try_to_keep(record);
    }
    left_out_ = std::ranges::count_if(candidates, [&](size_t record) { return !kept_[record]; });
  }

  // Anneals in ever longer runs, and returns the largest set seen.
  RecordSet improve(int64_t work) {
    RecordSet best = kept_;
    int64_t fewest_left_out = left_out_;
    const double most_steps = 1000 + 100 * static_cast<double>(contested_records_.size());
    for (int64_t run_work = work / 8; run_work <= work && fewest_left_out > 0; run_work *= 8) {
      const Budget run(run_work);
      bool moved = false;
      double progress = 0;
      for (int step = 0; progress < 1 && left_out_ > 0; ++step) {
        moved |= force_in(random_left_out_record(), static_cast<uint64_t>(3 + 40 * progress * progress));
        if (left_out_ < fewest_left_out) {
          fewest_left_out = left_out_;
          best = kept_;
        }
        progress = std::max(run.share_used(), step / most_steps);
      }
      if (!moved) break;  // Every change loses much: the set is firmly overdetermined.
    }
    return best;
  }

 private:
  size_t random_left_out_record() const {
    while (true) {
      work_done += 20;
      const size_t record = random_element(contested_records_);
      if (!kept_[record]) return record;
    }
  }

  Echelon& echelon(size_t system) {
    if (!echelons_[system]) echelons_[system] = eliminate(model_.systems[system], kept_);
    return *echelons_[system];
  }

  // The echelons of the record's systems are built again when they are next needed.
  void set_kept(size_t record, bool kept) {
    kept_[record] = kept;
    for (const RowPlace place : contested_rows_[record]) echelons_[place.system].reset();
  }

  // Adds the rows to their echelons, all or none.
  bool try_to_add(const std::vector<RowPlace>& places) {
    std::vector<Echelon::NewPivots> plans;
    for (const auto [system, row] : places) {
      std::optional<Echelon::NewPivots> plan = echelon(system).plan(model_.systems[system].rows[row]);
      if (!plan) return false;
      plans.push_back(std::move(*plan));
    }
    for (size_t i = 0; i < places.size(); ++i) echelon(places[i].system).apply(std::move(plans[i]));
    return true;
  }

  bool try_to_keep(size_t record) {
    kept_[record] = try_to_add(contested_rows_[record]);
    return kept_[record];
  }

  // The candidates that share a system with any of the records and are kept, or not, in a random order.
  Indices neighbours(const Indices& records, bool kept) const {
    Indices systems;
    for (const size_t record : records) {
      for (const RowPlace place : contested_rows_[record]) systems.push_back(place.system);
    }
    remove_repeats(systems);
    Indices found;
    for (const size_t system : systems) {
      for (const size_t record : model_.systems[system].records) {
        if (is_candidate_[record] && kept_[record] == kept) found.push_back(record);
      }
    }
    remove_repeats(found);
    shuffle(found);
    return found;
  }

  static void remove_repeats(Indices& items) {
    work_done += 100 + 40 * items.size();
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
  }

  // Builds the newcomer's systems anew with the newcomer first, and returns the records that no longer fit.
  Indices make_room_for(size_t newcomer) {
    const Indices rivals = neighbours({newcomer}, true);
    const std::vector<RowPlace>& own_rows = contested_rows_[newcomer];
    for (const RowPlace place : own_rows) echelons_[place.system].emplace(model_.systems[place.system]);
    try_to_keep(newcomer);

    Indices evicted;
    std::vector<RowPlace> shared_rows;
    for (const size_t rival : rivals) {
      shared_rows.clear();
      for (const RowPlace place : contested_rows_[rival]) {
        if (std::ranges::count(own_rows, place.system, &RowPlace::system) > 0) shared_rows.push_back(place);
      }
      if (!try_to_add(shared_rows)) evicted.push_back(rival);
    }
    for (const size_t record : evicted) set_kept(record, false);
    return evicted;
  }

  // Keeps the newcomer at any cost and fills the room that this frees; then decides whether to undo it all.
  bool force_in(size_t newcomer, uint64_t odds_against_loss) {
    const Indices evicted = make_room_for(newcomer);
    Indices added = {newcomer};
    for (const size_t record : neighbours(evicted, false)) {
      if (try_to_keep(record)) added.push_back(record);
    }
    const int64_t loss = std::ssize(evicted) - std::ssize(added);
    if (tolerate(loss, odds_against_loss)) {
      left_out_ += loss;
      return true;
    }
    for (const size_t record : added) set_kept(record, false);
    for (const size_t record : evicted) set_kept(record, true);
    return false;
  }

  const Model& model_;
  RecordSet is_candidate_;
  RecordSet kept_;
  std::vector<std::vector<RowPlace>> contested_rows_;  // Of each record, in the systems that have a conflict.
  Indices contested_records_;
  std::vector<std::optional<Echelon>> echelons_;
  int64_t left_out_ = 0;
};

// Searches among the credible records first. Then the others get their chance too, since a false record can
// still be worth keeping when its price has several factors.
inline RecordSet select_records(const Model& model, const Evidence& evidence, int64_t work) {
  Indices order = model.feasible_records;
  sort_by(order,
          [&](size_t record) { return std::pair(evidence.suspicion[record], -evidence.trust[record]); });
  Indices credible = order;
  std::erase_if(credible, [&](size_t record) { return !evidence.credible[record]; });
  const RecordSet kept = Selection(model, credible).improve(work);

  sort_by(order, [&](size_t record) { return !kept[record]; });
  return Selection(model, order).improve(work);
}
