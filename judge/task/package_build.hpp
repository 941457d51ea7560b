#pragma once

#include "checkers/protocol.hpp"
#include "judge/compile/build.hpp"

namespace judge {

// One of the problem's own programs is at fault, and not the judge or the machine.
struct PackageError : JudgeError {
  using JudgeError::JudgeError;
};

// Why a package's program cannot be built here: the table lacks its language, or the machine its toolchain.
std::optional<std::string> language_obstacle(const Source& source);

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
