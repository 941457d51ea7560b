#pragma once

#include "checkers/protocol.hpp"
#include "judge/model/package.hpp"

namespace judge {

// How the validator of this name is run on the test: perhaps several times, or not at all.
std::vector<Validation> validations_of(const TestCase& test, const std::string& validator);
std::optional<std::string> objection_of(const BuiltProgram& validator, const std::string& name,
                                        const TestCase& test, Slot& slot);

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
