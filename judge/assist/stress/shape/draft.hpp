#pragma once

#include <map>

#include "judge/assist/stress/shape/fields.hpp"

namespace judge::shape {

// An input that is being edited.
class Draft {
 public:
  explicit Draft(const Reading& reading) : reading_(reading), dropped_(reading.items.size()) {}

  const Reading& reading() const { return reading_; }  // as it was before
  bool has(int cell) const { return has_item(reading_.cells[cell].item); }
  bool has_item(int item) const;
  Value value(int cell) const;

  void drop(int item) { dropped_[item] = true; }
  void set(int cell, Value value) { changed_[cell] = value; }

  // Makes each count agree with what is left of its runs.
  void recount(const Fields& fields);

  std::string text(const Fields& fields) const;

 private:
  const Reading& reading_;
  std::vector<bool> dropped_;     // by item
  std::map<int, Value> changed_;  // by cell
};

}  // namespace judge::shape
