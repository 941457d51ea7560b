#pragma once

#include "judge/model/assistance.hpp"

namespace judge {

// What changed from one submission to another: in the source, and on each test that either one ran.
SubmissionDiff diff_submissions(Record before, Record after);

}  // namespace judge
