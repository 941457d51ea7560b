#pragma once

#include <algorithm>
#include <functional>
#include <set>

#include "judge/assist/stress/shape/fields.hpp"

// The makings of properties.
namespace judge::shape {

using Property = std::function<bool(const Reading&)>;

Property of_each_value(int field, auto holds) {
  return [=](const Reading& reading) {
    return std::ranges::all_of(reading.cells_of[field], [&](int cell) { return holds(reading.value(cell)); });
  };
}

inline Property is_among(int field, const std::set<Value>& values) {
  return of_each_value(field, [=](Value value) { return values.contains(value); });
}

inline std::set<Value> values_seen(const Samples& samples, int field, size_t most = SIZE_MAX) {
  std::set<Value> values;
  for (const Reading& sample : samples) {
    for (const int cell : sample.cells_of[field]) {
      values.insert(sample.value(cell));
      if (values.size() == most) return values;
    }
  }
  return values;
}

bool are_distinct(auto values) {
  std::sort(values.begin(), values.end());
  return std::adjacent_find(values.begin(), values.end()) == values.end();
}

// A property that each run of a field has.
inline Property of_each_series(int field, std::function<bool(const Reading&, const Indexes&)> holds,
                               int depth = 1) {
  return [=, holds = std::move(holds)](const Reading& reading) {
    return std::ranges::all_of(reading.series(field, depth),
                               [&](const Indexes& cells) { return holds(reading, cells); });
  };
}

}  // namespace judge::shape
