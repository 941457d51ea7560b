#include "judge/problem/writing/writer.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/reading/yaml.hpp"

namespace judge {
namespace {

std::string score_text(std::optional<double> score, const char* unbounded) {
  return score ? fmt::format("{}", *score) : unbounded;
}

std::string current_arguments(const TestCase& test) {
  std::string settings;
  if (!test.args.empty()) settings += "args: " + yaml_list(test.args) + "\n";
  if (!test.checker_args.empty()) settings += "output_validator_args: " + yaml_list(test.checker_args) + "\n";
  if (test.validator_args.contains("")) {
    return settings + "input_validator_args: " + yaml_list(test.validator_args.at("")) + "\n";
  }
  if (!test.validator_args.empty()) settings += "input_validator_args:\n";
  for (const auto& [name, args] : test.validator_args) {
    settings += fmt::format("  {}: {}\n", yaml_quoted(name), yaml_list(args));
  }
  return settings;
}

void configure_current(const Problem& problem, const TestCase& model, const fs::path& package) {
  const fs::path folder = package / added_tests_folder;
  const fs::path secret = package / "data/secret";
  const auto is_group = [](const fs::directory_entry& entry) {
    return fs::exists(entry.path() / "test_group.yaml");
  };
  const bool has_groups = std::any_of(fs::directory_iterator(secret), {}, is_group);
  const std::string arguments = current_arguments(model);
  if (has_groups) {
    write_file(folder / "test_group.yaml",
               (problem.scored ? scoring_settings(problem.groups[model.group]) : "") + arguments);
  } else if (!arguments.empty()) {
    for (const fs::path& file : list_files(folder)) {
      if (file.extension() == ".in") write_file((folder / file).replace_extension(".yaml"), arguments);
    }
  }
  if (!problem.scored) return;
  const char* settings = fs::exists(secret / "testdata.yaml") ? "testdata.yaml" : "test_group.yaml";
  set_yaml_key(secret / settings, "max_score", score_text(problem.groups[0].max_score, "unbounded"));
}

void configure_legacy(const Problem& problem, const TestCase& model, const fs::path& package) {
  const fs::path metadata = package / "problem.yaml";
  const size_t common =
      fs::exists(metadata) ? Yaml(read_settings(metadata), metadata)["validator_flags"].words().size() : 0;
  const Strings own(model.checker_args.begin() + std::min(common, model.checker_args.size()),
                    model.checker_args.end());
  std::string settings = "output_validator_flags: " + yaml_quoted(join(own, " ")) + "\n";
  if (model.validator_args.contains("")) {
    settings += "input_validator_flags: " + yaml_quoted(join(model.validator_args.at(""), " ")) + "\n";
  }
  if (problem.scored) {
    const Group& group = problem.groups[model.group];
    const bool adds_up = group.aggregation == Group::Aggregation::sum;
    settings += fmt::format("on_reject: continue\ngrader_flags: {}\naccept_score: {}\nrange: 0 {}\n",
                            adds_up ? "sum accept_if_any_accepted" : "min",
                            adds_up ? model.default_score.value_or(1) : group.max_score.value_or(1),
                            score_text(group.max_score, "inf"));
    for (const char* file : {"data/testdata.yaml", "data/secret/testdata.yaml"}) {
      set_yaml_key(package / file, "range", "0 " + score_text(problem.groups[0].max_score, "inf"));
    }
  }
  write_file(package / added_tests_folder / "testdata.yaml", settings);
}

}  // namespace

void copy_file_to(const fs::path& file, const fs::path& target) {
  make_folders(target.parent_path());
  write_file(target, open_for_reading(file).get());
  if (access(file.c_str(), X_OK) == 0) fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
}

void copy_package(const fs::path& root, const fs::path& target) {
  for (const auto& [name, file] : scan_icpc_package(root).all_files()) copy_file_to(file, target / name);
}

void write_added_tests(const Problem& problem, const fs::path& package) {
  const TestCase& last = problem.tests.back();
  if (!last.added) return;
  for (const TestCase& test : problem.tests) {
    if (!test.added) continue;
    const std::string stem = package / added_tests_folder / fs::path(test.name).filename();
    if (fs::exists(stem + ".in"))
      throw InputError("{}: the package already has an added test of this name", test.name);
    copy_file_to(test.input, stem + ".in");
    copy_file_to(test.answer, stem + ".ans");
  }
  (problem.format == PackageFormat::icpc_legacy ? configure_legacy : configure_current)(problem, last,
                                                                                        package);
}

bool is_all_or_nothing(const Group& group) {
  return group.aggregation == Group::Aggregation::all_or_nothing ||
         (group.acceptance == Group::Acceptance::if_all_pass &&
          group.aggregation != Group::Aggregation::min && group.max_score);
}

std::string scoring_settings(const Group& group) {
  const char* aggregation = is_all_or_nothing(group)                       ? "pass-fail"
                            : group.aggregation == Group::Aggregation::min ? "min"
                                                                           : "sum";
  return fmt::format("max_score: {}\nscore_aggregation: {}\n", score_text(group.max_score, "unbounded"),
                     aggregation);
}

std::string make_uuid(const std::string& seed) {
  const std::string hex = Hash().add(seed).hex();
  return fmt::format("{}-{}-8{}-8{}-{}", hex.substr(0, 8), hex.substr(8, 4), hex.substr(12, 3),
                     hex.substr(15, 3), hex.substr(18, 12));
}

}  // namespace judge
