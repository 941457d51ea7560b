#pragma once

#include <string_view>

#include "judge/assist/stress/shape/layout.hpp"

namespace judge::shape {

using Value = long double;  // holds every 64-bit integer exactly
using Indexes = std::vector<int>;

// A token or a character. One with no field is a line's end or a terminator; one with no text is a length.
struct Cell {
  int field = none;
  int item = none;  // the innermost that holds it
  Value value = 0;  // of a name, its hash
  std::string_view text = {};
};

// One occurrence of a rule that repeats.
struct Run {
  int field = none;
  int item = none;   // that holds it
  int count = none;  // the cell that gives its length
  Indexes items = {};
  std::string_view word = {};
};

// One turn of a run.
struct Item {
  int run = none;
  int index = 0;
};

// An input as its layout reads it. It holds views of the input's text.
struct Reading {
  std::vector<Cell> cells;
  std::vector<Item> items;
  std::vector<Run> runs;
  std::vector<Indexes> cells_of;  // by field

  Value value(int cell) const { return cells[cell].value; }
  const Item& item_of(int cell) const { return items[cells[cell].item]; }
  const Run& run_of(int cell) const { return runs[item_of(cell).run]; }

  // The last cell of a field before the given one.
  int latest(int field, int before) const;

  // A field's cells, run by run. At depth 2 the runs are those further out, such as whole grids.
  std::vector<Indexes> series(int field, int depth = 1) const;
};

}  // namespace judge::shape
