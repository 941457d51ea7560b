#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/yaml.hpp"
#include "judge/problem/statement.hpp"
#include "judge/problem/writing/testlib_adapter.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

std::string metadata(const Problem& problem) {
  std::string text = fmt::format("problem_format_version: 2025-09\ntype: [{}{}]\nname:\n",
                                 problem.scored ? "scoring" : "pass-fail",
                                 problem.kind == ProblemKind::interactive ? ", interactive" : "");
  if (problem.titles.empty()) text += "  en: " + yaml_quoted(problem.title()) + "\n";
  for (const auto& [language, title] : problem.titles) {
    text += fmt::format("  {}: {}\n", yaml_quoted(language), yaml_quoted(title));
  }
  const Limits& limits = problem.limits;
  text += fmt::format("uuid: {}\nlimits:\n  time_limit: {}\n", make_uuid(fingerprint(problem)),
                      to_seconds(limits.time));
  if (limits.time % 1s != Duration{}) text += "  time_resolution: 0.001\n";
  return text + fmt::format("  memory: {}\n  output: {}\n", (limits.memory + MiB - 1) / MiB,
                            (limits.output + MiB - 1) / MiB);
}

void write_statements(const Problem& problem, const fs::path& folder) {
  make_folders(folder);
  if (problem.statements.empty())
    write_file(folder / "problem.en.md", "This problem came without a statement.\n");
  for (const auto& [language, file] : problem.statements) {
    const std::string stem = "problem." + replace_all(language, "/", "-");
    const std::string markdown = load_statement(problem, language).markdown;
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
void put_required_first(const Problem& problem, std::vector<Part>& parts) {
  for (auto next = parts.begin(); next != parts.end(); ++next) {
    const auto ready = std::find_if(next, parts.end(), [&](const Part& part) {
      return std::none_of(next, parts.end(), [&](const Part& other) {
        return std::ranges::count(problem.groups[part.group].required, other.group) > 0;
      });
    });
    if (ready == parts.end()) {
      throw InputError(
          "the groups of {} depend on each other in a circle, which an ICPC package cannot describe",
          problem.ref.id);
    }
    std::rotate(next, ready, ready + 1);
  }
}

std::vector<Part> secret_parts(const Problem& problem) {
  std::vector<Part> parts;
  for (const TestCase& test : problem.tests) {
    // A sample is a secret test as well if the score depends on it.
    if (test.sample && (!problem.scored || (test.group == 0 && test.max_score == 0))) continue;
    const Group& group = problem.groups[test.group];
    const auto part = std::ranges::find_if(parts, [&](const Part& earlier) {
      return earlier.group == test.group &&
             (group.stop_on_failure || earlier.tests[0]->max_score == test.max_score);
    });
    const bool is_new = part == parts.end();
    (is_new ? parts.emplace_back(Part{group.name.empty() ? "tests" : group.name, test.group}) : *part)
        .tests.push_back(&test);
  }
  put_required_first(problem, parts);
  Strings names;
  for (const Part& part : parts) names.push_back(part.name);
  names = ordered_names(names);
  for (size_t i = 0; i < parts.size(); ++i) parts[i].name = problem.scored ? "secret/" + names[i] : "secret";
  return parts;
}

std::string part_settings(const Problem& problem, const Part& part, const std::vector<Part>& parts) {
  Group group = problem.groups[part.group];
  if (!group.stop_on_failure && part.tests[0]->max_score)
    group.max_score = *part.tests[0]->max_score * static_cast<double>(part.tests.size());
  Strings required;
  for (const Part& other : parts) {
    if (std::ranges::count(group.required, other.group) > 0) required.push_back(other.name);
  }
  return scoring_settings(group) + (required.empty() ? "" : "require_pass: " + yaml_list(required) + "\n");
}

std::string argument_settings(const Problem& problem, TestCase test, bool as_sample) {
  if (as_sample) test.max_score = 0;
  std::string settings;
  if (const Strings arguments = adapter_arguments(problem, test); !arguments.empty())
    settings += "output_validator_args: " + yaml_list(arguments) + "\n";
  if (test.validator_args.contains(""))
    settings += "input_validator_args: " + yaml_list(test.validator_args.at("")) + "\n";
  return settings;
}

void write_part(const Problem& problem, const Part& part, std::string settings, const fs::path& data) {
  if (part.tests.empty()) return;
  Strings names;
  for (const TestCase* test : part.tests) {
    names.push_back(test->name.starts_with("tests/") ? fs::path(test->name).filename().string() : test->name);
  }
  names = ordered_names(names);
  const std::string shared = argument_settings(problem, *part.tests[0], part.name == "sample");
  for (size_t i = 0; i < names.size(); ++i) {
    copy_file_to(part.tests[i]->input, data / part.name / (names[i] + ".in"));
    copy_file_to(part.tests[i]->answer, data / part.name / (names[i] + ".ans"));
    const std::string own = argument_settings(problem, *part.tests[i], part.name == "sample");
    if (own != shared) write_file(data / part.name / (names[i] + ".yaml"), own);
  }
  settings += shared;
  if (!settings.empty()) write_file(data / part.name / "test_group.yaml", settings);
}

void write_tests(const Problem& problem, const fs::path& data) {
  Part samples{"sample"};
  for (const TestCase& test : problem.tests) {
    if (test.sample) samples.tests.push_back(&test);
  }
  write_part(problem, samples, "", data);
  const std::vector<Part> parts = secret_parts(problem);
  for (const Part& part : parts)
    write_part(problem, part, problem.scored ? part_settings(problem, part, parts) : "", data);
  if (problem.scored) write_file(data / "secret/test_group.yaml", scoring_settings(problem.groups[0]));
}

void write_solutions(const Problem& problem, const fs::path& submissions) {
  static const std::map<std::string, std::string> folders{
      {"main", "accepted"},
      {"accepted", "accepted"},
      {"rejected", "rejected"},
      {"wrong-answer", "wrong_answer"},
      {"presentation-error", "wrong_answer"},
      {"time-limit-exceeded", "time_limit_exceeded"},
      {"memory-limit-exceeded", "run_time_error"},
      {"time-limit-exceeded-or-memory-limit-exceeded", "brute_force"}};
  for (const Solution& solution : problem.solutions) {
    const std::string folder = folders.contains(solution.label) ? folders.at(solution.label) : "other";
    for (const auto& [name, file] : solution.program.files) copy_file_to(file, submissions / folder / name);
    if (solution.label != "main") continue;
    write_file(submissions / "submissions.yaml",
               yaml_quoted("accepted/" + solution.program.name) + ":\n  model_solution: true\n");
  }
}

}  // namespace

void convert_to_icpc(const Problem& problem, const fs::path& package) {
  make_folders(package);
  if (!problem.input_file.empty())
    set_yaml_key(package / local_settings_file, "input_file", yaml_quoted(problem.input_file));
  if (!problem.output_file.empty())
    set_yaml_key(package / local_settings_file, "output_file", yaml_quoted(problem.output_file));
  write_file(package / "problem.yaml", metadata(problem));
  write_statements(problem, package / "statement");
  write_tests(problem, package / "data");
  write_solutions(problem, package / "submissions");
  write_validators(problem, package);
}

}  // namespace judge
