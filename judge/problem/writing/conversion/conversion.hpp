#pragma once

#include <functional>
#include "judge/model/package.hpp"
#include "judge/problem/statement.hpp"

namespace judge {

// The kinds of ICPC package that can be written.
enum class Dialect {
  current,   // 2025-09
  own,       // the same, but for this judge alone, so with all flags of the built-in comparer
  legacy,    // as problemtools reads it
  domjudge,  // legacy with DOMjudge's own files, and no scores
};

constexpr bool is_current(Dialect dialect) { return dialect == Dialect::current || dialect == Dialect::own; }

struct Target {
  Dialect dialect = Dialect::current;
  // Gives a statement in the form that the dialect needs: LaTeX for legacy, and HTML for DOMjudge.
  std::function<std::string(const Statement&)> render = {};
};

// Whether the package is in that dialect already, and is exported as a copy.
bool is_in_dialect(const Package& package, Dialect dialect);

// Throws InputError, naming the feature, if the dialect has no way to say how the problem is judged.
void require_convertible(const Package& package, Dialect dialect);

// Writes any package, with its added tests. It must have all its test files and a time limit.
void convert(const Package& package, const Target& target, const fs::path& destination);

// How the converted package would judge or score otherwise, in a sentence each.
Strings lost_in_conversion(const Package& package, Dialect dialect);

}  // namespace judge
