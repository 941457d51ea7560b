#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/source.hpp"

namespace judge {

// The text of one of the problem's programs, with the package's constants filled in.
Source read_program(const ProblemSpec& problem, const PackageProgram& program);
Source read_as_written(const ProblemSpec& problem, const PackageProgram& program);  // without lost headers

// Throws InputError, saying where to put one, if the program includes a testlib.h that nobody has supplied.
void require_testlib(const ProblemSpec& problem, const PackageProgram& program);

// A solution with the package's `include/` files for its language. Refuses a language that is not allowed.
Source with_included_files(const ProblemSpec& problem, Source source, const std::string& language);

// The same for the grader, if the language has one, and the macros that the problem defines.
Source with_grader(const ProblemSpec& problem, Source source, const std::string& language);

// Adds what keeps a C or C++ program from buffering its output.
Source without_buffering(Source source);

// Replaces each {{name}}.
std::string fill_constants(const std::map<std::string, std::string>& constants, std::string text);

}  // namespace judge
