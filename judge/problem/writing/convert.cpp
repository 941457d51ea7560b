#include <algorithm>
#include <cmath>

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"
#include "judge/problem/statement.hpp"
#include "judge/problem/writing/testlib_adapter.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

YamlFields metadata(const Package& package) {
  Strings type{package.scored ? "scoring" : "pass-fail"};
  if (package.task->needs_interactor) type.emplace_back("interactive");
  YamlFields names;
  if (package.titles.empty()) names.push_back({"en", package.title()});
  for (const auto& [language, title] : package.titles) names.push_back({language, title});
  const auto mebibytes = [](Bytes size) { return std::ceil(static_cast<double>(size) / MiB); };
  YamlFields limits{{"time_limit", to_seconds(package.limits.time)},
                    {"memory", mebibytes(package.limits.memory)},
                    {"output", mebibytes(package.limits.output)}};
  if (package.limits.time % 1s != Duration{}) limits.push_back({"time_resolution", 0.001});
  return {{"problem_format_version", "2025-09"},
          {"type", type},
          {"name", names},
          {"uuid", make_uuid(fingerprint(package))},
          {"limits", limits}};
}

YamlFields local_settings(const Package& package) {
  YamlFields settings;
  if (!package.input_file.empty()) settings.push_back({"input_file", package.input_file});
  if (!package.output_file.empty()) settings.push_back({"output_file", package.output_file});
  return settings;
}

void write_statements(const Package& package, const fs::path& folder) {
  make_folders(folder);
  if (package.statements.empty())
    write_file(folder / "problem.en.md", "This problem came without a statement.\n");
  for (const auto& [language, file] : package.statements) {
    const std::string stem = "problem." + replace_all(language, "/", "-");
    const std::string markdown = load_statement(package, language).markdown;
    if (markdown.empty()) {
      copy_file_to(file, folder / (stem + file.extension().string()));
      continue;
    }
    write_file(folder / (stem + ".md"), markdown);
    for (const fs::directory_entry& beside : fs::directory_iterator(file.parent_path())) {
      const std::string name = beside.path().filename();
      const bool is_shown = markdown.find("](" + name + ")") != std::string::npos;
      if (is_shown && beside.is_regular_file() && !beside.is_symlink()) copy_file_to(beside, folder / name);
    }
  }
}

// ICPC packages order by name, so a name starts with its position unless the order is right already.
Strings ordered_names(const Strings& names) {
  Strings flat;
  for (const std::string& name : names) flat.push_back(replace_all(name, "/", "-"));
  if (std::ranges::adjacent_find(flat, std::greater_equal{}) == flat.end()) return flat;
  const size_t width = std::to_string(flat.size()).size();
  for (size_t i = 0; i < flat.size(); ++i) flat[i] = fmt::format("{:0{}}-{}", i + 1, width, flat[i]);
  return flat;
}

// Tests that become one ICPC group. That format shares a group's points equally, so a group whose tests
// differ in worth becomes one part for each run of equal ones.
struct Part {
  std::string name;
  size_t group = 0;
  std::vector<const TestCase*> tests = {};
};

// In an ICPC package a group may require only earlier ones.
void put_required_first(const Package& package, std::vector<Part>& parts) {
  for (auto next = parts.begin(); next != parts.end(); ++next) {
    const auto ready = std::find_if(next, parts.end(), [&](const Part& part) {
      return std::none_of(next, parts.end(), [&](const Part& other) {
        return std::ranges::count(package.groups[part.group].required, other.group) > 0;
      });
    });
    if (ready == parts.end()) {
      throw InputError(
          "the groups of {} depend on each other in a circle, which an ICPC package cannot describe",
          package.ref.id);
    }
    std::rotate(next, ready, ready + 1);
  }
}

std::vector<Part> secret_parts(const Package& package) {
  std::vector<Part> parts;
  for (const TestCase& test : package.tests) {
    // A sample is a secret test as well if the score depends on it.
    if (test.sample && (!package.scored || (test.group == 0 && test.max_score == 0))) continue;
    const Group& group = package.groups[test.group];
    const auto part = std::ranges::find_if(parts, [&](const Part& earlier) {
      return earlier.group == test.group &&
             (group.stop_on_failure || earlier.tests[0]->max_score == test.max_score);
    });
    const bool is_new = part == parts.end();
    (is_new ? parts.emplace_back(Part{group.name.empty() ? "tests" : group.name, test.group}) : *part)
        .tests.push_back(&test);
  }
  put_required_first(package, parts);
  Strings names;
  for (const Part& part : parts) names.push_back(part.name);
  names = ordered_names(names);
  for (size_t i = 0; i < parts.size(); ++i) parts[i].name = package.scored ? "secret/" + names[i] : "secret";
  return parts;
}

YamlFields part_settings(const Package& package, const Part& part, const std::vector<Part>& parts) {
  Group group = package.groups[part.group];
  if (!group.stop_on_failure && part.tests[0]->max_score)
    group.max_score = *part.tests[0]->max_score * static_cast<double>(part.tests.size());
  Strings required;
  for (const Part& other : parts) {
    if (std::ranges::count(group.required, other.group) > 0) required.push_back(other.name);
  }
  YamlFields settings = scoring_settings(group);
  if (!required.empty()) settings.push_back({"require_pass", required});
  return settings;
}

YamlFields converted_arguments(const Package& package, TestCase test, const Part& part) {
  if (part.name == "sample") test.max_score = 0;
  test.checker_args = adapter_arguments(package, test);
  return argument_settings(test);
}

void write_part(const Package& package, const Part& part, YamlFields settings, const fs::path& data) {
  if (part.tests.empty()) return;
  Strings names;
  for (const TestCase* test : part.tests) {
    names.push_back(test->name.starts_with("tests/") ? fs::path(test->name).filename().string() : test->name);
  }
  names = ordered_names(names);
  const YamlFields shared = converted_arguments(package, *part.tests[0], part);
  for (size_t i = 0; i < names.size(); ++i) {
    copy_file_to(part.tests[i]->input, data / part.name / (names[i] + ".in"));
    copy_file_to(part.tests[i]->answer, data / part.name / (names[i] + ".ans"));
    const YamlFields own = converted_arguments(package, *part.tests[i], part);
    if (own != shared) write_yaml(data / part.name / (names[i] + ".yaml"), own);
  }
  settings.insert(settings.end(), shared.begin(), shared.end());
  write_yaml(data / part.name / "test_group.yaml", settings);
}

void write_tests(const Package& package, const fs::path& data) {
  Part samples{"sample"};
  for (const TestCase& test : package.tests) {
    if (test.sample) samples.tests.push_back(&test);
  }
  write_part(package, samples, {}, data);
  const std::vector<Part> parts = secret_parts(package);
  for (const Part& part : parts)
    write_part(package, part, package.scored ? part_settings(package, part, parts) : YamlFields(), data);
  if (package.scored) write_yaml(data / "secret/test_group.yaml", scoring_settings(package.groups[0]));
}

void write_solutions(const Package& package, const fs::path& submissions) {
  static const std::map<std::string, std::string> folders{
      {"main", "accepted"},
      {"accepted", "accepted"},
      {"rejected", "rejected"},
      {"wrong-answer", "wrong_answer"},
      {"presentation-error", "wrong_answer"},
      {"time-limit-exceeded", "time_limit_exceeded"},
      {"memory-limit-exceeded", "run_time_error"},
      {"time-limit-exceeded-or-memory-limit-exceeded", "brute_force"}};
  for (const Solution& solution : package.solutions) {
    const std::string folder = folders.contains(solution.label) ? folders.at(solution.label) : "other";
    for (const auto& [name, file] : solution.program.files) copy_file_to(file, submissions / folder / name);
    if (solution.label != "main") continue;
    write_yaml(submissions / "submissions.yaml",
               {{"accepted/" + solution.program.name, YamlFields{{"model_solution", true}}}});
  }
}

}  // namespace

void convert_to_icpc(const Package& package, const fs::path& destination) {
  make_folders(destination);
  write_yaml(destination / local_settings_file, local_settings(package));
  write_yaml(destination / "problem.yaml", metadata(package));
  write_statements(package, destination / "statement");
  write_tests(package, destination / "data");
  write_solutions(package, destination / "submissions");
  write_validators(package, destination);
}

Strings lost_in_conversion(const Package& package) {
  Strings losses;
  if (!package.scored || !package.gives_points) return losses;
  if (!package.groups[0].max_score)
    losses.emplace_back("a score below the jury's is no longer marked as partial");
  for (const Group& group : package.groups) {
    if (group.capped_by_required && !group.required.empty())
      losses.push_back(fmt::format(
          "the group {} is no longer capped by the percentages of those that it needs", group.name));
    if (is_all_or_nothing(group) && group.max_score > 0)
      losses.push_back(fmt::format("in the group {}, a part of a test's points counts as none", group.name));
  }
  return losses;
}

}  // namespace judge
