#pragma once

#include "judge/cli/command.hpp"
#include "judge/model/judging.hpp"
#include "judge/problem/override_settings.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/own_work/own_source.hpp"

// Options that several commands take.
namespace judge {

Parameter json_flag(bool& json);
Parameter problem_argument(std::string& problem);

struct SandboxOptions {
  std::int64_t jobs = 0;
  bool unconfined = false;

  std::vector<Parameter> parameters();
  Sandbox make() const;
};

struct OverrideOptions : OverrideSettings {
  std::vector<Parameter> parameters();
  Overrides with_workspace(const fs::path& folder = {}) const;  // and what judge.yaml adds
  // judge.yaml counts only for a plain folder, since a package states its own limits and checker.
  ProblemRef find(const std::string& problem) const;

 private:
  Overrides given() const;
};

struct SourceOptions {
  std::string language;
  Strings include_folders;
  Strings defines;

  std::vector<Parameter> parameters();
  SourceSettings given() const;
  SourceSettings with_workspace() const { return read_workspace({given(), {}, {}}).source; }
};

// The class's work, and the problems that it is for.
struct ClassParameters {
  std::string folder;
  Strings problems;

  std::vector<Parameter> parameters();
  std::vector<ProblemRef> chosen_problems() const;
};

// Says on standard error which files were left out, and why.
Source announced(Intake intake);

// What a problem's submissions are recorded under, even if the problem has since been removed.
ProblemRef recorded_problem(const std::string& id_or_path, class Store& store);

std::int64_t parse_submission_id(const std::string& text);
Exit exit_for(Verdict verdict);

}  // namespace judge
