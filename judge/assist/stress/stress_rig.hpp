#pragma once

#include "judge/assist/stress/stress.hpp"
#include "judge/engine/validators.hpp"
#include "judge/model/package.hpp"
#include "judge/task/task.hpp"

namespace judge {

// The programs of a stress test, built. Any number of threads may use it.
class StressRig {
 public:
  StressRig(const Package& package, const StressPrograms& programs, Sandbox& sandbox);

  // How one input went.
  struct Outcome {
    std::optional<Counterexample> failure = {};  // the solution's
    std::string reference_fault = {};            // if there is one, nothing is known of the solution
  };

  std::string generate(std::int64_t seed) const;
  Outcome attempt(const std::string& input, Sandbox::Use use = Sandbox::Use::shared) const;

  bool has_generator() const { return !generator_.title.empty(); }
  bool has_validator() const { return !validators_->empty(); }
  std::optional<std::string> objection(const std::string& input, const std::stop_token& stop = {}) const;

  // A program that the user gave is theirs to mend, and one from the package is the problem's fault.
  [[noreturn]] void blame_generator(const std::string& fault) const;
  [[noreturn]] void blame_reference(const std::string& fault) const;

 private:
  struct Tool {
    Program program;
    std::string title;  // "the generator gen.py"
    bool is_users = false;

    [[noreturn]] void blame(const std::string& fault) const;
  };

  enum class Role { generator, reference };

  Tool build_tool(Role role, const std::optional<Source>& given,
                  const std::optional<PackageProgram>& bundled) const;
  TestCase stage_input(const std::string& input, const Slot& slot) const;
  Outcome attempt(const TestCase& test, Slot& slot) const;
  TestResult judge_reference(const TestCase& test, Slot& slot) const;

  const Package& package_;

  Sandbox& sandbox_;
  TemporaryFolder scratch_;
  TestCase model_test_;
  Program solution_;
  Tool generator_;
  std::optional<Tool> reference_;  // an interactor needs none
  std::unique_ptr<Task> task_;
  std::optional<Validators> validators_;
};

}  // namespace judge
