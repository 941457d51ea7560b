#pragma once

#include "judge/model/grade_book.hpp"
#include "judge/model/likeness.hpp"

namespace judge {

std::string json_text(const GradeBook& book);
std::string json_text(const std::vector<Likeness>& pairs);

}  // namespace judge
