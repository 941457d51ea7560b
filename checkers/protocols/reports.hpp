#pragma once

#include "checkers/protocol.hpp"
#include "checkers/testlib_adapter/rules.hpp"

namespace judge {

// All that a checker or an interactor that has exited left behind.
struct Report {
  const BuiltProgram& program;
  const TestCase& test;
  const RunOutcome& run;
  const fs::path& folder;
  std::string printed;                          // the start of a checker's standard output
  std::function<testlib::Report()> check_jury;  // what it says of the jury's own answer
};

// How a protocol's programs are called, and how their reports are read. The arguments may hold {input},
// {output}, {answer}, {source}, {folder} and {points}.
struct Convention {
  Strings checker_arguments;
  Strings interactor_arguments;
  Check (*read)(const Report&);
  bool pipes_output = false;                              // to the checker's standard input
  bool sees_solution = false;                             // it works in a folder with the submitted files
  std::map<std::string, std::string> working_files = {};  // or with these: what each stands for, by name
};

// Each is in the file of its name.
extern const Convention icpc_convention, testlib_convention, cms_convention, uoj_convention, dmoj_convention;
extern const Convention exit_status_convention, lemon_convention, syzoj_convention;  // in hydro.cpp

testlib::Report read_testlib_report(const RunOutcome& run, const fs::path& folder);

// The ruling on an output that earns this share of the test's points. The message is the jury's own.
Check with_share(double share, const std::string& message, const Report& report);
// For {points}. A checker that is told 0 could not tell right from wrong.
inline double points_to_tell(const TestCase& test) { return test.max_score > 0 ? *test.max_score : 100; }
Check failed_with_status(const Report& report);
// The start of a file that may not exist, trimmed.
std::optional<std::string> read_feedback(const fs::path& file);

}  // namespace judge
