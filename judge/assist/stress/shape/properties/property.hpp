#pragma once

#include <algorithm>
#include <functional>
#include <set>

#include "judge/assist/stress/shape/input/fields.hpp"

// The makings of properties.
namespace judge::shape {

using Values = std::vector<Value>;
using Property = std::function<bool(const ParsedInput&)>;

Property of_each_value(int field, auto holds) {
  return [=](const ParsedInput& input) {
    return std::ranges::all_of(input.entries_of[field], [&](int entry) { return holds(input.value(entry)); });
  };
}

inline Property is_among(int field, const std::set<Value>& values) {
  return of_each_value(field, [=](Value value) { return values.contains(value); });
}

inline std::set<Value> values_seen(const Samples& samples, int field, size_t most = SIZE_MAX) {
  std::set<Value> values;
  for (const ParsedInput& sample : samples) {
    for (const int entry : sample.entries_of[field]) {
      values.insert(sample.value(entry));
      if (values.size() == most) return values;
    }
  }
  return values;
}

bool are_distinct(auto values) {
  std::sort(values.begin(), values.end());
  return std::adjacent_find(values.begin(), values.end()) == values.end();
}

// The input is a parsed one or a draft.
Values values_of(const auto& input, const Indexes& entries) {
  Values values;
  values.reserve(entries.size());
  for (const int entry : entries) values.push_back(input.value(entry));
  return values;
}

inline bool has_no_repeats(const ParsedInput& input, const Indexes& entries) {
  return are_distinct(values_of(input, entries));
}

// A property that each sequence of a field has.
inline Property of_each_sequence(int field, std::function<bool(const ParsedInput&, const Indexes&)> holds,
                                 int depth = 1) {
  return [=, holds = std::move(holds)](const ParsedInput& input) {
    return std::ranges::all_of(input.by_sequence(field, depth),
                               [&](const Indexes& entries) { return holds(input, entries); });
  };
}

}  // namespace judge::shape
