#pragma once

#include "judge/model/grade_book.hpp"

namespace judge {

// Moodle's grading worksheet, Canvas's gradebook, or any table of names. Throws InputError if it lists
// nobody.
Roster read_roster(const fs::path& file);

// Finds people's rows: by their number in the school's system, or else by a name, an address or an id that is
// in one row only. Names match in any order of their words, with or without accents.
class RosterIndex {
 public:
  explicit RosterIndex(const Roster& roster);
  std::optional<size_t> row_of(const Person& person) const;

 private:
  const Roster& roster_;
  std::multimap<std::string, size_t> rows_;
};

}  // namespace judge
