#pragma once

#include "judge/assist/stress/grid.hpp"

// Edits that move numbers toward zero, larger steps first.
namespace judge {

// All of the data, a row or a column at once, which keeps the relations among its numbers.
Edits joint_reductions(const Grid& grid);

Edits single_reductions(const Grid& grid);

// Two by the same amount, or one into the other, which keeps their difference or their sum.
Edits pair_reductions(const Grid& grid);

}  // namespace judge
