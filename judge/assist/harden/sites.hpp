#pragma once

#include "judge/assist/harden/tokens.hpp"

namespace judge {

// A range of tokens in a C or C++ function, for which another can be chosen while the program runs.
struct MutationSite {
  enum class Kind {
    value,
    condition,
    step,       // an expression whose value is not used
    statement,  // the same, where it may be left out
    jump,       // break or continue, with its semicolon
  };

  size_t first = 0;
  size_t end = 0;
  Kind kind = Kind::value;
};

struct Outline {
  std::vector<MutationSite> sites;  // in order; none overlaps another
  std::vector<bool> in_function;    // by token
};

// It goes by brackets and keywords alone, so a macro may mislead it. The compiler then refuses the site.
Outline outline_of(const Tokens& tokens);

}  // namespace judge
