#pragma once

#include <string_view>

#include "judge/assist/stress/shape/layout/layout.hpp"

namespace judge::shape {

using Value = long double;  // holds every 64-bit integer exactly
using Indexes = std::vector<int>;

// One value of an input: a token or a character. One with no field is a line's end or a terminator; one with
// no text is a length.
struct Entry {
  int field = none;
  int item = none;  // the innermost that holds it
  Value value = 0;  // of a name, its hash
  std::string_view text = {};
};

// One occurrence of a rule that repeats.
struct Sequence {
  int field = none;
  int item = none;   // that holds it
  int count = none;  // the entry that gives its length
  Indexes items = {};
  std::string_view word = {};
};

// One element of a sequence.
struct Item {
  int sequence = none;
  int index = 0;
};

// An input as its layout reads it. It holds views of the input's text.
struct ParsedInput {
  std::vector<Entry> entries;
  std::vector<Item> items;
  std::vector<Sequence> sequences;
  std::vector<Indexes> entries_of;  // by field

  Value value(int entry) const { return entries[entry].value; }
  const Item& item_of(int entry) const { return items[entries[entry].item]; }
  const Sequence& sequence_of(int entry) const { return sequences[item_of(entry).sequence]; }

  // The last entry of a field before the given one.
  int latest(int field, int before) const;

  // A field's entries, sequence by sequence. At depth 2 the sequences are those further out, such as whole
  // grids.
  std::vector<Indexes> by_sequence(int field, int depth = 1) const;
};

}  // namespace judge::shape
