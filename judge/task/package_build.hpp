#pragma once

#include "checkers/protocol.hpp"
#include "judge/compile/build.hpp"

namespace judge {

// One of the problem's own programs is at fault, and not the judge or the machine.
struct PackageError : JudgeError {
  using JudgeError::JudgeError;
};

// A package may name a language that the table lacks, such as Python 2.
bool has_known_language(const Source& source);

// Builds a solution, with the problem's included files and under its compile limits.
Build build_solution(const ProblemSpec& problem, const Source& source, Sandbox& sandbox,
                     const std::stop_token& stop);

// The same in a variant of its language, such as one with run-time checks.
Build build_solution(const ProblemSpec& problem, const Source& source, const Language& language,
                     const CompileLimits& limits, Sandbox& sandbox, const std::stop_token& stop);

// The problem's own programs must compile, so these throw PackageError if they do not.
Program build_own_solution(const ProblemSpec& problem, const PackageProgram& program, Sandbox& sandbox,
                           const std::stop_token& stop);
BuiltProgram build_package_program(const ProblemSpec& problem, const PackageProgram& program,
                                   Sandbox& sandbox, const std::stop_token& stop);

}  // namespace judge
