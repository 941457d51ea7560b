#pragma once

#include "judge/problem/statement.hpp"
#include "judge/report/style.hpp"

namespace judge {

// Wrapped to the terminal, with formulas in plain Unicode.
void write_statement(Page& page, const Problem& problem, const Statement& statement);

}  // namespace judge
