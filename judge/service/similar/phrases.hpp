#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace judge {

// A run of tokens, in a form that renaming, comments and layout leave as it is.
struct Phrase {
  std::uint64_t digest = 0;
  size_t first = 0;  // index of its first token
};

struct Phrases {
  static constexpr size_t length = 12;  // in tokens

  std::vector<Phrase> all;    // in the source's order
  std::vector<size_t> lines;  // of each token, from 0
};

Phrases phrases_of(std::string_view source, bool is_python = false);

}  // namespace judge
