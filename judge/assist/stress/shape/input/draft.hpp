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
  Indexes remaining(Indexes entries) const;
  const Entry& entry(int at) const;  // only its value and text are meant; a new value has no text
  Value value(int at) const { return entry(at).value; }

  void drop(int item) { dropped_[item] = true; }
  void set(int entry, Value value) { set(entry, Entry{.value = value}); }
  void set(int entry, const Entry& like) { changed_[entry] = like; }

  // Writes the values over the entries, and drops the entries that are left over.
  void fill(const Indexes& entries, const std::vector<Entry>& values);

  // Makes each count agree with what is left of its sequences.
  void recount(const Fields& fields);

  std::string text(const Fields& fields) const;

 private:
  const ParsedInput& input_;
  std::vector<bool> dropped_;     // by item
  std::map<int, Entry> changed_;  // by entry
};

}  // namespace judge::shape
