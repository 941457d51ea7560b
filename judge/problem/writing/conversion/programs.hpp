#pragma once

#include "judge/problem/writing/conversion/conversion.hpp"

namespace judge {

// A package's checker, interactor and validators in an ICPC package. Those that speak another protocol go
// unchanged, behind an adapter that translates arguments and exit statuses.
class ProgramWriter {
 public:
  ProgramWriter(const Package& package, Dialect dialect);

  bool has_output_validator() const { return ruler_ != nullptr || uses_comparer_; }
  bool writes_scores() const { return is_adapted_ && package_.scored && dialect_ == Dialect::legacy; }

  // With `is_whole`, a part of the test's points counts as none. `full_score` is for the legacy format.
  Strings output_arguments(const TestCase& test, bool is_whole, std::optional<double> full_score) const;
  std::map<std::string, Strings> input_arguments(const TestCase& test) const;

  void write(const fs::path& destination) const;

 private:
  void write_output_validator(const fs::path& folder) const;
  void write_comparer(const fs::path& folder) const;
  void write_input_validators(const fs::path& folder) const;
  void write_chooser(const fs::path& folder) const;

  const Package& package_;
  Dialect dialect_;
  const PackageProgram* ruler_ = nullptr;  // the interactor, or else the checker
  bool is_adapted_ = false;
  bool uses_comparer_ = false;
  bool have_same_flags_ = true;  // for that, which then has them built in
  Strings validator_commands_;   // where tests have different validators: one for each combination
};

// Whether some test has a flag that only the built-in comparer knows.
bool has_own_comparer_flags(const Package& package);

// In one folder, with its constants filled in and the headers that it includes.
void write_program(const Package& package, const PackageProgram& program, const fs::path& folder);

std::string portable_name(std::string name);  // with only the characters that the formats allow

}  // namespace judge
