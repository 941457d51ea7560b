#pragma once

#include "judge/model/grade_book.hpp"

// CSV for a spreadsheet: UTF-8 with a byte-order mark, and no cell that it would take for a formula.
namespace judge {

std::string history_csv(const std::vector<Record>& records);

// With a school's own grading sheet for a roster, it is that sheet, filled in.
std::string grade_book_csv(const GradeBook& book);

std::string scoreboard_csv(const class ContestView& view);

}  // namespace judge
