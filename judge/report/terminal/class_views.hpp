#pragma once

#include "judge/model/grade_book.hpp"
#include "judge/model/likeness.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_grade_book(Page& page, const GradeBook& book);
void write_mistakes(Page& page, const std::vector<Mistake>& mistakes);

void write_likenesses(Page& page, const std::vector<Likeness>& pairs, size_t sources);
// The first source in its own order, and beside each line the like one of the second.
void write_side_by_side(Page& page, const Likeness& pair);

}  // namespace judge
