#pragma once

#include <optional>
#include "judge/assist/harden/sites.hpp"

namespace judge {

// A slip that a contestant could make: other text in place of some tokens.
struct Mutation {
  size_t first = 0;
  size_t end = 0;
  std::string replacement;
  std::string description;                // "<= to <"
  std::optional<MutationSite> site = {};  // that holds it; with none, it needs a build of its own
};

std::vector<Mutation> mutations_of(const Tokens& tokens);  // in the source's order

std::string mutated(std::string source, const Tokens& tokens, const Mutation& mutation);

}  // namespace judge
