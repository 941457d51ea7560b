#include "judge/problem/writing/conversion/parts.hpp"

#include <algorithm>
#include <cmath>
#include "judge/model/error.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/writing/conversion/programs.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

std::set<size_t> lineage(const Package& package, size_t group) {
  std::set<size_t> chain{group};
  while (group != 0) chain.insert(group = package.groups[group].parent);
  return chain;
}

bool requires_part(const Package& package, const Part& part, const Part& other) {
  if (package.groups[part.group].penalty > 0) return false;
  const std::set<size_t> holders = lineage(package, other.group);
  return std::ranges::any_of(lineage(package, part.group), [&](size_t group) {
    return std::ranges::any_of(package.groups[group].required,
                               [&](size_t required) { return holders.contains(required); });
  });
}

// In an ICPC package a group may require only earlier ones.
void put_required_first(const Package& package, std::vector<Part>& parts) {
  for (auto next = parts.begin(); next != parts.end(); ++next) {
    const auto ready = std::find_if(next, parts.end(), [&](const Part& part) {
      return std::none_of(next, parts.end(),
                          [&](const Part& other) { return requires_part(package, part, other); });
    });
    if (ready == parts.end())
      throw InputError(
          "the groups of {} depend on each other in a circle, which an ICPC package cannot describe",
          package.ref.id);
    std::rotate(next, ready, ready + 1);
    for (size_t earlier = 0; parts.begin() + earlier != next; ++earlier) {
      if (!requires_part(package, *next, parts[earlier])) continue;
      next->required.insert(earlier);
      next->required.insert(parts[earlier].required.begin(), parts[earlier].required.end());
    }
  }
}

Part::Scoring scoring_of(const Package& package, size_t index) {
  const Group& group = package.groups[index];
  for (const size_t above : lineage(package, index)) {
    const Group& holder = package.groups[above];
    const bool is_known = holder.rule == &score_rules::sum ||
                          (above == index && (holder.rule == &score_rules::min || is_all_or_nothing(holder)));
    if (!is_known || holder.grader_args)
      throw InputError("the group {} of {} is scored by {}, which this format cannot describe", holder.name,
                       package.ref.id, holder.grader_args ? "a grader" : holder.rule->name);
  }
  const bool has_no_shares = group.rule == &score_rules::min && !package.checker && !package.interactor;
  if (is_all_or_nothing(group) || has_no_shares || group.max_score == 0) return Part::Scoring::pass_fail;
  return group.rule == &score_rules::min ? Part::Scoring::min : Part::Scoring::sum;
}

// A sample is a secret test as well if the score depends on it.
bool is_only_a_sample(const Package& package, const TestCase& test) {
  const Group& group = package.groups[test.group];
  const bool is_required = std::ranges::any_of(
      package.groups, [&](const Group& other) { return std::ranges::contains(other.required, test.group); });
  return test.sample && test.max_score == 0 && !is_required &&
         (test.group == 0 || group.role == Group::Role::samples ||
          group.role == Group::Role::ignored_samples);
}

Part distinct_tests(const Package& package, const std::string& name, bool are_samples) {
  Part part{name};
  std::set<std::string> seen;
  for (const TestCase& test : package.tests) {
    const bool is_new =
        seen.insert(Hash().add(Strings{test.input, test.answer}).add(test.args).add(test.checker_args).hex())
            .second;
    if (test.sample == are_samples && is_new) part.tests.push_back(&test);
  }
  return part;
}

}  // namespace

std::vector<Part> parts_of(const Package& package) {
  std::vector<Part> parts;
  for (const TestCase& test : package.tests) {
    if (is_only_a_sample(package, test)) continue;
    const Group& group = package.groups[test.group];
    auto part = std::ranges::find_if(parts, [&](const Part& earlier) {
      return earlier.group == test.group &&
             (earlier.scoring != Part::Scoring::sum || earlier.tests[0]->max_score == test.max_score);
    });
    if (part == parts.end()) {
      const std::string name = group.name.starts_with("secret/") ? group.name.substr(7) : group.name;
      part = parts.insert(part, {name.empty() || name == "secret" ? "tests" : name, test.group,
                                 scoring_of(package, test.group), group.max_score});
    }
    part->tests.push_back(&test);
    if (part->scoring == Part::Scoring::sum && test.max_score)
      part->points = *test.max_score * static_cast<double>(part->tests.size());
  }
  put_required_first(package, parts);
  return parts;
}

Part all_secret_tests(const Package& package) {
  Part part = distinct_tests(package, "secret", false);
  return part.tests.empty() ? distinct_tests(package, "secret", true) : part;  // the formats want some
}

Part samples_of(const Package& package) { return distinct_tests(package, "sample", true); }

int scale_for_whole_points(const std::vector<Part>& parts) {
  const auto serves = [&](int scale) {
    return std::ranges::all_of(parts, [&](const Part& part) {
      return std::abs(std::remainder(part.points.value_or(0) * scale, 1)) < 1e-6;
    });
  };
  for (const int scale : {1, 10, 100}) {
    if (serves(scale)) return scale;
  }
  int scale = 2;
  while (scale < 1000 && !serves(scale)) ++scale;
  return scale;
}

Strings ordered_names(const Strings& names) {
  Strings flat;
  for (const std::string& name : names) flat.push_back(replace_all(name, "/", "-"));
  if (std::ranges::adjacent_find(flat, std::greater_equal{}) == flat.end()) return flat;
  const size_t width = std::to_string(flat.size()).size();
  for (size_t i = 0; i < flat.size(); ++i) flat[i] = fmt::format("{:0{}}-{}", i + 1, width, flat[i]);
  return flat;
}

Strings file_names_of(const std::vector<const TestCase*>& tests, const Package& package, bool portable) {
  Strings names;
  for (const TestCase* test : tests) {
    std::string name = test->name;
    const bool is_whole_group = test->group == tests[0]->group && test->group == tests.back()->group;
    for (const std::string& start :
         {is_whole_group ? package.groups[test->group].name : "", std::string("tests"),
          std::string(package.format->is_icpc ? "secret" : ""),
          std::string(package.format->is_icpc ? "sample" : "")}) {
      if (name.starts_with(start + "/")) name.erase(0, start.size() + 1);
    }
    names.push_back(portable ? portable_name(name) : name);
  }
  return ordered_names(names);
}

}  // namespace judge
