#pragma once

#include "judge/service/intake.hpp"

namespace judge::web {

// Reads uploaded files just as `judge submit` reads those on its command line.
Intake read_uploads(const ProblemSpec& problem, const std::vector<NamedFile>& files,
                    const std::string& language);

}  // namespace judge::web
