#pragma once

#include <functional>
#include <set>
#include "judge/assist/harden/mutations.hpp"
#include "judge/compile/build.hpp"

namespace judge {

// One file of a program, to be changed.
struct Subject {
  Source source;
  size_t file = 0;
  Tokens tokens;

  // Of a program in C, C++ or Python: its longest source.
  static std::optional<Subject> of(Source source);

  const std::string& text() const { return source.files[file].bytes; }
  Source with_text(std::string text) const;
};

// A C or C++ program that holds many mutations, of which an environment variable picks one.
struct Schemata {
  std::optional<Program> program;
  std::set<size_t> held;  // the indexes of those mutations

  Program variant(size_t mutation) const;
};

// It leaves out the mutations that have no site, and those that the compiler refuses. They may use what the
// prelude declares, which is one line and may call `judge_setting("NAME")`.
Schemata build_schemata(const Subject& subject, const std::vector<Mutation>& mutations,
                        const std::function<Build(const Source&)>& build, std::string_view prelude = "");

}  // namespace judge
