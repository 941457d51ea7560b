#pragma once

#include <functional>

#include "judge/model/problem.hpp"

namespace judge {

// Overrides as the user writes them, on the command line or in judge.yaml.
struct OverrideSettings {
  std::optional<double> time_limit;    // in seconds
  std::optional<double> memory_limit;  // in MiB, and likewise the output limit
  std::optional<double> output_limit;
  std::optional<double> tolerance;
  std::string checker;
  bool ignore_case = false;
  std::string input_file;
  std::string output_file;
  std::string interactor;

  // Paths are relative to the folder. A complaint has `name_of` say where a key such as time_limit was set.
  Overrides checked(const fs::path& folder,
                    const std::function<std::string(std::string_view key)>& name_of) const;
};

// The first, with what it leaves open taken from the second.
Overrides combined(Overrides first, const Overrides& second);

// The value, unless it is out of range.
double within(double value, double least, double most, std::string_view name);

}  // namespace judge
