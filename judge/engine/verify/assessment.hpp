#pragma once

#include "judge/model/scorer.hpp"
#include "judge/model/source.hpp"
#include "judge/model/verification.hpp"

// Holding a package's solutions to what their authors say of them. Nothing here runs a program.
namespace judge {

// DOMjudge's @EXPECTED_RESULTS@ and @EXPECTED_SCORE@ comments, where present, replace the folder's
// expectation.
Solution with_source_tags(Solution solution, const Source& source, const Package& package);

// Whether some expectation could still turn on this test, for a solution that is known to be too slow.
bool expectations_need(const Package& package, const Solution& solution, const SolutionReport& so_far,
                       size_t test);

// Records a solution that does not compile, which is a fault unless it is labelled so.
void assess_compile_error(const Solution& solution, const std::string& log, Verification& verification);

// Given the report's results, fills in the rest of it and adds it to the verification.
void assess(const Package& package, const GroupGrader& grader, const Solution& solution,
            SolutionReport report, Verification& verification);

}  // namespace judge
