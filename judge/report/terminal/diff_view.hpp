#pragma once

#include "judge/model/assistance.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_diff(Page& page, const SubmissionDiff& diff);

}  // namespace judge
