#pragma once

#include "judge/assist/stress/shape/input/parsed_input.hpp"

namespace judge::shape {

using Samples = std::vector<ParsedInput>;

// What is known of one rule of a layout, and of the values that it reads.
struct Field {
  Rule::Kind kind = Rule::Kind::line;
  Length length = {};  // if it repeats
  int scope = none;    // the repeat or the line of a choice that it is in
  int repeat = none;   // the innermost that it is in
  bool is_length = false;
  bool counts = false;

  size_t seen = 0;
  Value low = 0;
  Value high = 0;
  std::string simplest = {};  // of the tokens seen

  bool is_size = false;  // it counts something, or has labels, and so may go below what was seen
  int bound = none;      // the size within which it is a label, such as an index or a vertex
  int first_label = 1;   // of a size
  bool follows = false;  // it is a total, or the twin of a size, and goes down with what it follows

  bool is_number() const { return seen > 0 && (kind == Rule::Kind::integer || kind == Rule::Kind::real); }
  bool varies() const { return low < high; }
};

using Fields = std::vector<Field>;

Fields observe_fields(const Layout& layout, const Samples& samples);

// Whether each value of `later` goes with one of `earlier`: in its line, in a heading, or in a parallel
// array.
bool are_paired(const Fields& fields, int earlier, int later);

// Whether the relation holds for each such pair. Its arguments are the earlier value and the later one.
bool all_pairs(const ParsedInput& input, int earlier, int later, const auto& holds) {
  const Indexes& firsts = input.entries_of[earlier];
  const Indexes& seconds = input.entries_of[later];
  for (size_t at = 0; at < seconds.size(); ++at) {
    const bool is_parallel = firsts.size() == seconds.size() && input.entries[firsts[at]].item != none &&
                             input.entries[seconds[at]].item != none &&
                             input.sequence_of(firsts[at]).count == input.sequence_of(seconds[at]).count;
    const int first = is_parallel ? firsts[at] : input.latest(earlier, seconds[at]);
    if (!holds(input.value(first), input.value(seconds[at]))) return false;
  }
  return true;
}

// 1 for the values of an array, 2 for those of a table or deeper, and 0 for a size, a constant or a lone
// value.
int depth_of_data(const Fields& fields, int id);

// Whether `outer` is read before `inner` on every path to it.
bool precedes(const Fields& fields, int outer, int inner);

}  // namespace judge::shape
