#pragma once

#include <cstdlib>
#include <numeric>
#include <vector>

namespace judge::shape {

// Disjoint sets of the numbers below a size.
class DisjointSets {
 public:
  explicit DisjointSets(size_t size) : parents_(size) { std::iota(parents_.begin(), parents_.end(), 0); }

  int leader(int member) {
    while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
    return member;
  }

  // The second one's leader leads both. False if they were together already.
  bool join(int first, int second) {
    first = leader(first);
    second = leader(second);
    parents_[first] = second;
    return first != second;
  }

 private:
  std::vector<int> parents_;
};

}  // namespace judge::shape
