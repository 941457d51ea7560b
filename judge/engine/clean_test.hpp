#pragma once

#include "judge/model/problem.hpp"
#include "judge/os/cache.hpp"

namespace judge {

// A test whose files have no byte-order mark or CRLF line ends. Files saved with them are swapped
// for clean copies in the cache. UTF-16 is refused.
struct CleanTest : TestCase {
  explicit CleanTest(TestCase test);

 private:
  void clean(fs::path& file);

  std::vector<CacheEntry> copies_;
};

}  // namespace judge
