#pragma once

#include "judge/service/intake.hpp"
#include "judge/service/own_work/workspace.hpp"

namespace judge {

// Like `read_submission`, for files of the user's own: a C or C++ source comes with the headers that it
// includes from its folder or the include folders. Nothing that could give the problem away is taken for a
// header.
Intake read_own_submission(const ProblemSpec& problem, const std::vector<fs::path>& paths,
                           const SourceSettings& settings);

// The same for a program that is not submitted, such as a generator.
Intake read_own_source(const ProblemSpec& problem, const fs::path& path, const SourceSettings& settings);

}  // namespace judge
