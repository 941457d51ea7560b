#pragma once

#include "judge/cli/command.hpp"
#include "judge/model/judging.hpp"
#include "judge/sandbox/sandbox.hpp"

// Options that several commands take.
namespace judge {

Parameter json_flag(bool& json);
Parameter problem_argument(std::string& problem);
Parameter language_option(std::string& language);

// The value, unless it is out of range.
double within(double value, double least, double most, std::string_view option);

struct SandboxOptions {
  std::int64_t jobs = 0;
  bool unconfined = false;

  std::vector<Parameter> parameters();
  Sandbox make() const;
};

struct OverrideOptions {
  std::optional<double> time_limit;
  std::optional<double> memory_limit;
  std::optional<double> output_limit;
  std::optional<double> tolerance;
  std::string checker;
  bool ignore_case = false;

  std::vector<Parameter> parameters();
  ProblemRef find(const std::string& problem) const;
};

// What a problem's submissions are recorded under, even if the problem has since been removed.
ProblemRef recorded_problem(const std::string& id_or_path, class Store& store);

std::int64_t parse_submission_id(const std::string& text);
Exit exit_for(Verdict verdict);

}  // namespace judge
