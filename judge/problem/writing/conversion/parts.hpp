#pragma once

#include "judge/model/package.hpp"

namespace judge {

// Tests that become one group below data/secret. The ICPC formats share a group's points equally, so a group
// whose tests differ in worth becomes one part for each worth.
struct Part {
  enum class Scoring { pass_fail, min, sum };

  std::string name;
  size_t group = 0;
  Scoring scoring = Scoring::pass_fail;
  std::optional<double> points = 0;  // unbounded if absent
  std::vector<const TestCase*> tests = {};
  std::set<size_t> required = {};  // earlier parts, directly or not
};

// Of a scored problem. Throws InputError if its groups are not a plain sum of such parts.
std::vector<Part> parts_of(const Package& package);

// What a pass-fail problem has below data/secret: each test once.
Part all_secret_tests(const Package& package);
Part samples_of(const Package& package);

// The least by which all parts' points must be multiplied to be whole numbers.
int scale_for_whole_points(const std::vector<Part>& parts);

// ICPC packages order by name, so a name starts with its position unless the order is right already.
Strings ordered_names(const Strings& names);
Strings file_names_of(const std::vector<const TestCase*>& tests, const Package& package, bool portable);

}  // namespace judge
