#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace judge {

// Bounds the number of edits in a pass. A large input is thinned coarsely until it is within this.
constexpr size_t most_chunks = 32;

struct Chunk {
  size_t from = 0;
  size_t size = 0;

  void erase_from(auto& items) const { items.erase(items.begin() + from, items.begin() + from + size); }
};

// The whole, its halves, its quarters and so on. Of very small pieces, only the first and the last.
std::vector<Chunk> chunks_of(size_t length, size_t longest = SIZE_MAX);

}  // namespace judge
