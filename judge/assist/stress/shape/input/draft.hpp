#pragma once

#include <map>

#include "judge/assist/stress/shape/input/fields.hpp"

namespace judge::shape {

// An input that is being edited.
class Draft {
 public:
  explicit Draft(const ParsedInput& input) : input_(input), dropped_(input.items.size()) {}

  const ParsedInput& input() const { return input_; }  // as it was before
  bool has(int entry) const { return has_item(input_.entries[entry].item); }
  bool has_item(int item) const;
  Value value(int entry) const;

  void drop(int item) { dropped_[item] = true; }
  void set(int entry, Value value) { changed_[entry] = value; }

  // Makes each count agree with what is left of its sequences.
  void recount(const Fields& fields);

  std::string text(const Fields& fields) const;

 private:
  const ParsedInput& input_;
  std::vector<bool> dropped_;     // by item
  std::map<int, Value> changed_;  // by entry
};

}  // namespace judge::shape
