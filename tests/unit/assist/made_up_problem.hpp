#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <random>
#include <stdexcept>

#include "judge/model/text.hpp"

// The means to write a generator and a strict validator in a few lines each.
namespace judge::made_up {

using Int = std::int64_t;
using Ints = std::vector<Int>;
using Pairs = std::vector<std::pair<Int, Int>>;

constexpr Int billion = 1'000'000'000;

class Writer {
 public:
  explicit Writer(unsigned seed) : random_(seed) {}

  Int pick(Int low, Int high) { return low + static_cast<Int>(random_() % (high - low + 1)); }

  Ints picks(Int count, Int low, Int high) {
    Ints values(count);
    for (Int& value : values) value = pick(low, high);
    return values;
  }

  auto shuffled(auto values) {
    std::ranges::shuffle(values, random_);
    return values;
  }

  Ints permutation(Int count, Int first = 1) {
    Ints values(count);
    std::iota(values.begin(), values.end(), first);
    return shuffled(values);
  }

  std::string word(Int length, std::string_view alphabet) {
    std::string text(length, ' ');
    for (char& c : text) c = alphabet[pick(0, std::ssize(alphabet) - 1)];
    return text;
  }

  Pairs tree(Int vertices, Int first = 1) {
    const Ints labels = permutation(vertices, first);
    Pairs edges;
    for (Int child = 1; child < vertices; ++child)
      edges.emplace_back(labels[pick(0, child - 1)], labels[child]);
    return shuffled(edges);
  }

  void line(const Ints& values) { text += fmt::format("{}\n", fmt::join(values, " ")); }
  void text_line(const std::string& line) { text += line + '\n'; }

  std::string text;

 private:
  std::mt19937_64 random_;
};

inline void require(bool holds) {
  if (!holds) throw std::runtime_error("invalid");
}

// Throws on anything that it was not told to expect.
class Checker {
 public:
  explicit Checker(std::string_view text) : lines_(split_lines(text)) {}

  bool has_ended() const { return next_ == lines_.size(); }

  Strings words() {
    require(!has_ended());
    return split_words(lines_[next_++]);
  }

  std::string word(std::string_view alphabet) {
    const Strings all = words();
    require(all.size() == 1 && all[0].find_first_not_of(alphabet) == std::string::npos);
    return all[0];
  }

  Ints line(Int low, Int high) {
    Ints values;
    for (const std::string& word : words()) {
      values.push_back(std::stoll(word));
      require(std::to_string(values.back()) == word && values.back() >= low && values.back() <= high);
    }
    return values;
  }

  Ints line(Int count, Int low, Int high) {
    Ints values = line(low, high);
    require(std::ssize(values) == count);
    return values;
  }

  Int number(Int low = 1, Int high = 1000) { return line(1, low, high)[0]; }

  std::pair<Int, Int> pair(Int low = 1, Int high = 1000) {
    const Ints values = line(2, low, high);
    return {values[0], values[1]};
  }

 private:
  std::vector<std::string_view> lines_;
  size_t next_ = 0;
};

struct Problem {
  const char* name;
  void (*generate)(Writer&);
  bool (*fails)(Checker&);  // validates the input, and tells whether some solution fails on it
  size_t most_tokens = 10;  // that a shrunk input may have
};

std::vector<Problem> sequence_problems();
std::vector<Problem> text_problems();
std::vector<Problem> graph_problems();
std::vector<Problem> query_problems();

inline bool descends(const Ints& values) { return !std::ranges::is_sorted(values); }

inline bool has_repeat(auto values) {
  std::ranges::sort(values);
  return std::ranges::adjacent_find(values) != values.end();
}

inline bool has_remainder(const Ints& values, Int remainder) {
  return std::ranges::any_of(values, [&](Int value) { return value % 7 == remainder; });
}

// Needs two particular values, which may lie far apart.
inline bool has_odd_couple(const Ints& values) {
  return has_remainder(values, 3) && has_remainder(values, 5);
}

}  // namespace judge::made_up
