#pragma once

#include "judge/model/workshop.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

void write_generation(Page& page, const Generation& generation);
void write_hardening(Page& page, const Hardening& hardening, bool saves);

}  // namespace judge
