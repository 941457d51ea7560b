#pragma once

#include "judge/problem/statement.hpp"

namespace judge {

// A Markdown statement for another judge's package.

std::string latex_statement(const Statement& statement);  // as problemtools reads it
std::string html_statement(
    const Statement& statement);  // a whole page, with the samples; formulas stay as they are written

}  // namespace judge
