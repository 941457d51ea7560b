// Counts the records that given points satisfy.
#pragma once

#include <algorithm>

#include "natural.hpp"
#include "records.hpp"
#include "work.hpp"

using Wide = __int128;

inline Wide total_of(const Record& record, const Row& values) {
  Wide total = 0;
  for (size_t sport = 0; sport < values.size(); ++sport)
    total += uint64_t{record.counts[sport]} * values[sport];
  work_done += 20 + values.size();
  return total;
}

inline bool is_satisfied(const Record& record, const Row& values) {
  const Wide spent = total_of(record, values) - record.remainder;
  return spent == 0 || (spent > 0 && record.price > 0 && spent % record.price == 0);
}

inline int64_t count_satisfied(const Records& records, const Row& values) {
  return std::ranges::count_if(records, [&](const Record& record) { return is_satisfied(record, values); });
}

inline Row capped(const Points& points) {
  Row values;
  for (const Natural& number : points) values.push_back(number.capped());
  return values;
}

inline int64_t count_satisfied(const Records& records, const Points& points) {
  const Row small_values = capped(points);
  return std::ranges::count_if(records, [&](const Record& record) {
    if (record.price == 0) return is_satisfied(record, small_values);
    Row residues;
    for (const Natural& number : points) residues.push_back(number.modulo(record.price));
    return total_of(record, small_values) >= record.remainder &&
           (total_of(record, residues) - record.remainder) % record.price == 0;
  });
}
