#pragma once

#include "checkers/testlib_adapter/rules.hpp"
#include "judge/model/judging.hpp"
#include "judge/model/run.hpp"

// Reading what a checker or an interactor that has exited left in its folder.
namespace judge {

Check read_icpc_report(const RunOutcome& run, const fs::path& folder, const TestCase& test);

constexpr std::string_view testlib_report_name = "report.xml";
testlib::Report read_testlib_report(const RunOutcome& run, const fs::path& folder);
Check check_of(const testlib::Ruling& ruling);

// The start of a file that may not exist, trimmed.
std::optional<std::string> read_feedback(const fs::path& file);

}  // namespace judge
