#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/source.hpp"

namespace judge {

// The text of one of the problem's programs, with the package's constants filled in.
Source read_program(const ProblemSpec& problem, const PackageProgram& program);

// A solution with the package's `include/` files for its language. Refuses a language that is not allowed.
Source with_included_files(const ProblemSpec& problem, Source source, const std::string& language);

// Replaces each {{name}}.
std::string fill_constants(const std::map<std::string, std::string>& constants, std::string text);

}  // namespace judge
