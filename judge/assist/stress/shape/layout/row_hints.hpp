#pragma once

#include "judge/assist/stress/shape/layout/counts.hpp"

// Signs that speak for or against reading some lines as rows of one kind.
namespace judge::shape {

// Such a line is more likely one of many rows than a line with a meaning of its own.
bool is_amid_its_like(const std::vector<Cursor>& cursors);

// Where "n m" are equal constants and the rows hold pairs of numbers up to n, it is m that counts them.
bool counts_vertices(const Scope& scope, const LengthGuess& guess, const SampleLines& rows);

// The first of the rows may be a heading that was not understood.
bool may_be_counted(const Scope& scope, const SampleLines& next, const Measure& height);

// Uncounted rows of uncounted lists would match anything, so they must be a table or prose.
bool are_alike(const SampleLines& rows);

// Whether every second or third row is of another sort, so that they are the lines of a block.
bool take_turns(const SampleLines& rows);

}  // namespace judge::shape
