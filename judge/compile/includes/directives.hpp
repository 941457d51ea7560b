#pragma once

#include <string>
#include <vector>

#include "judge/compile/includes/lexer.hpp"

namespace judge {

// A preprocessor directive, outside comments and literals.
struct Directive {
  std::string name;      // "include"
  std::string argument;  // the word after that, or the macro of `#if !defined(X)`, which counts as an ifndef
  TextRange range;       // from the # to the end of its last line
  size_t line = 0;       // from 1

  struct Reference {
    TextRange spelling;  // with its quotes or angle brackets
    TextRange whole;     // all of a __has_include(...)
  };
  std::vector<Reference> references = {};  // to headers

  bool opens_branch() const { return name.starts_with("if"); }
  bool changes_branch() const { return name.starts_with("el"); }
  bool is_pragma_once() const { return name == "pragma" && argument == "once"; }
};

struct Directives {
  std::vector<Directive> all;
  std::string guard;  // the macro of an #ifndef and #define around the whole file, if there is one
};

Directives find_directives(std::string_view text);

}  // namespace judge
