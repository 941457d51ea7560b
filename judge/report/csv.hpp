#pragma once

#include "judge/model/listing.hpp"

// CSV for a spreadsheet: UTF-8 with a byte-order mark, and no cell that it would take for a formula.
namespace judge {

std::string history_csv(const std::vector<Record>& records);
std::string grade_book_csv(const GradeBook& book);

}  // namespace judge
