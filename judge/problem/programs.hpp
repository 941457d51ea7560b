#pragma once

#include "judge/model/problem.hpp"
#include "judge/model/source.hpp"

namespace judge {

// The text of one of the problem's programs, with the package's constants filled in.
Source read_program(const Problem& problem, const PackageProgram& program);

}  // namespace judge
