#include "judge/assist/stress/shape/reading.hpp"

#include <algorithm>

namespace judge::shape {

int Reading::latest(int field, int before) const {
  const Indexes& all = cells_of[field];
  return all.size() == 1 ? all[0] : *std::prev(std::lower_bound(all.begin(), all.end(), before));
}

std::vector<Indexes> Reading::series(int field, int depth) const {
  std::vector<Indexes> all;
  int current = none;
  for (const int cell : cells_of[field]) {
    int run = item_of(cell).run;
    if (depth == 2) run = items[runs[run].item].run;
    if (run != current) all.emplace_back();
    current = run;
    all.back().push_back(cell);
  }
  return all;
}

}  // namespace judge::shape
