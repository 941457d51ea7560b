#include "judge/assist/stress/shape/input/parsed_input.hpp"

#include <algorithm>

namespace judge::shape {

int ParsedInput::latest(int field, int before) const {
  const Indexes& all = entries_of[field];
  return all.size() == 1 ? all[0] : *std::prev(std::lower_bound(all.begin(), all.end(), before));
}

std::vector<Indexes> ParsedInput::by_sequence(int field, int depth) const {
  std::vector<Indexes> all;
  int current = none;
  for (const int entry : entries_of[field]) {
    int sequence = item_of(entry).sequence;
    if (depth == 2) sequence = items[sequences[sequence].item].sequence;
    if (sequence != current) all.emplace_back();
    current = sequence;
    all.back().push_back(entry);
  }
  return all;
}

}  // namespace judge::shape
