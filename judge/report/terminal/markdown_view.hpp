#pragma once

#include "judge/report/terminal/style.hpp"

namespace judge {

// Wrapped to the terminal, with formulas in plain Unicode.
void write_markdown(Page& page, std::string_view text);

}  // namespace judge
