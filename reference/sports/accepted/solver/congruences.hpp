// The four steps in order.
#pragma once

#include <algorithm>

#include "assemble.hpp"
#include "decode.hpp"
#include "natural.hpp"
#include "records.hpp"
#include "select.hpp"
#include "split.hpp"
#include "work.hpp"

// Ignores the records with price 0. The searches get 1 / `shares` of their usual work.
inline Points solve_congruences(size_t sport_count, const Records& records, int shares) {
  const Model model = split(sport_count, records, RecordSet(records.size(), true));
  Evidence evidence(records.size());
  const Budget decoding(kDecodingWork / shares);
  const RecordSet within = records_within_blocks(sport_count, records);
  if (std::ranges::count(within, false) > 0) {
    const Model untied = split(sport_count, records, within);
    if (untied.systems.size() > model.systems.size())
      decode(untied, evidence, Budget(kDecodingWork / shares / 3));
  }
  decode(model, evidence, decoding);
  const RecordSet kept = select_records(model, evidence, kSelectionWork / shares);
  return assemble(model, kept, floors_for_large_remainders(sport_count, records, kept));
}
