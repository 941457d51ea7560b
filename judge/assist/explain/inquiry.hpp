#pragma once

#include "judge/compile/build.hpp"
#include "judge/compile/language.hpp"
#include "judge/model/event.hpp"
#include "judge/model/package.hpp"
#include "judge/task/task.hpp"

namespace judge {

// A test run again, with the file that the program's checks or its profiler left.
struct Rerun : TestRun {
  std::string log;
};

// One failed test that is being looked into, and the means to run the source again.
struct Inquiry {
  const Package& package;
  const Source& source;
  const Language& language;
  const Judging& judging;
  const TestCase& test;
  const TestResult& failure;
  const Task& task;
  const Program& program;  // as it was judged
  Sandbox& sandbox;
  const EventSink& events;
  const std::stop_token& stop;

  Inquiry about(const TestCase& other, const TestResult& result) const {
    return {package, source, language, judging, other, result, task, program, sandbox, events, stop};
  }

  Build build(const Language& variant) const { return build(source, variant); }
  Build build(const Source& edited, const Language& variant) const;

  RunLimits limits_within(const Limits& limits) const { return task.limits_for(program, test, limits); }
  // The log is the file in its working folder whose name starts with `log_name`.
  Rerun run(const Program& variant, const TestCase& on, const RunLimits& limits,
            std::string_view log_name = "") const;
  // What it prints for an input that is no test, unless it fails on that.
  std::optional<std::string> output_of(const Program& variant, std::string_view input) const;
};

}  // namespace judge
