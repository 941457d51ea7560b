#pragma once

#include "checkers/protocol.hpp"
#include "judge/model/package.hpp"

namespace judge {

// A problem's input validators, built. Any number of threads may use it.
class Validators {
 public:
  Validators(const Package& package, Sandbox& sandbox, const std::stop_token& stop);

  bool empty() const { return built_.empty(); }
  const Strings& skipped() const { return skipped_; }  // those that cannot be built here, and why

  // The message of the first validator that rejects the test's input.
  std::optional<std::string> objection(const TestCase& test, Slot& slot) const;

  // Of those that were built.
  std::vector<const Program*> programs() const;
  Strings names() const;

 private:
  std::vector<std::pair<std::string, BuiltProgram>> built_;
  Strings skipped_;
};

}  // namespace judge
