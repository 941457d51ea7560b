#pragma once

#include "judge/assist/stress/grid.hpp"

// Edits that take something out of an input, larger ones first. They guess at its structure, and
// leave it to the validator to reject the wrong guesses.
namespace judge {

// Rows, columns or characters, together with the count that governs them.
Edits counted_cuts(const Grid& grid);

// Rows, tokens or characters that no count governs.
Edits plain_cuts(const Grid& grid);

// One counted item, and a repair of what that may break: a numbering without gaps, or a total.
Edits repaired_cuts(const Grid& grid);

}  // namespace judge
