#pragma once

#include "judge/model/verification.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_verification(Page& page, const Verification& verification);

}  // namespace judge
