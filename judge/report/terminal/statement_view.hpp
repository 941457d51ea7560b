#pragma once

#include "judge/problem/statement.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

// The title, the limits, the text and the samples.
void write_statement(Page& page, const Package& package, const Statement& statement);

}  // namespace judge
