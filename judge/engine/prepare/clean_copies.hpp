#pragma once

#include <map>

#include "judge/model/problem.hpp"
#include "judge/os/cache.hpp"

namespace judge {

// Copies, in the cache, of those test files that were saved with CRLF or a byte-order mark. Each file is
// read once until it changes. UTF-16 is refused.
class CleanCopies {
 public:
  explicit CleanCopies(const std::vector<TestCase>& tests);

  bool empty() const { return copies_.empty(); }

  // Points the test at the copies, which last as long as `entries`.
  void apply(TestCase& test) const;
  const std::vector<CacheEntry>& entries() const { return entries_; }

 private:
  void find(const std::vector<fs::path>& files);

  std::map<fs::path, fs::path> copies_;
  std::vector<CacheEntry> entries_;
};

// Points all of the problem's tests at them.
void use_copies(const CleanCopies& copies, ProblemSpec& problem);

}  // namespace judge
