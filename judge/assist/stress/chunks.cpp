#include "judge/assist/stress/chunks.hpp"

#include <algorithm>

namespace judge {

std::vector<Chunk> chunks_of(size_t length, size_t longest) {
  std::vector<Chunk> chunks;
  for (size_t size = std::min(length, longest); size > 0; size /= 2) {
    const size_t step = length / size > most_chunks ? length : size;
    chunks.push_back({length - size, size});
    for (size_t from = 0; from + size < length; from += step) chunks.push_back({from, size});
  }
  return chunks;
}

}  // namespace judge
