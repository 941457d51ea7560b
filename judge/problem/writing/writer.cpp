#include "judge/problem/writing/writer.hpp"

#include <boost/uuid/name_generator_sha1.hpp>
#include <boost/uuid/uuid_io.hpp>

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {
namespace {

YamlField max_score_field(const Group& group) {
  if (group.max_score) return {"max_score", *group.max_score};
  return {"max_score", std::string("unbounded")};
}

void configure_current(const Package& package, const TestCase& model, const fs::path& destination) {
  const fs::path folder = destination / added_tests_folder;
  const fs::path secret = destination / "data/secret";
  const auto is_group = [](const fs::directory_entry& entry) {
    return fs::exists(entry.path() / "test_group.yaml");
  };
  const bool has_groups = std::any_of(fs::directory_iterator(secret), {}, is_group);
  const YamlFields arguments = argument_settings(model);
  if (has_groups) {
    YamlFields settings = package.scored ? scoring_settings(package.groups[model.group]) : YamlFields();
    settings.append_range(arguments);
    write_yaml(folder / "test_group.yaml", settings);
  } else {
    for (const fs::path& file : list_files(folder)) {
      if (file.extension() == ".in") write_yaml((folder / file).replace_extension(".yaml"), arguments);
    }
  }
  if (!package.scored) return;
  const char* settings = fs::exists(secret / "testdata.yaml") ? "testdata.yaml" : "test_group.yaml";
  set_yaml_field(secret / settings, max_score_field(package.groups[0]));
}

void configure_legacy(const Package& package, const TestCase& model, const fs::path& destination) {
  const fs::path metadata = destination / "problem.yaml";
  const size_t common =
      fs::exists(metadata) ? Yaml(read_settings(metadata), metadata)["validator_flags"].words().size() : 0;
  const Strings own(model.checker_args.begin() + std::min(common, model.checker_args.size()),
                    model.checker_args.end());
  YamlFields settings{{"output_validator_flags", join(own, " ")}};
  if (model.validator_args.contains(""))
    settings.push_back({"input_validator_flags", join(model.validator_args.at(""), " ")});
  if (package.scored) {
    const Group& group = package.groups[model.group];
    const bool adds_up = group.rule == &score_rules::sum;
    settings.insert(settings.end(),
                    {{"on_reject", "continue"},
                     {"grader_flags", adds_up ? "sum accept_if_any_accepted" : "min"},
                     {"accept_score", (adds_up ? model.default_score : group.max_score).value_or(1)},
                     {"range", range_up_to(group.max_score)}});
    for (const char* file : {"data/testdata.yaml", "data/secret/testdata.yaml"})
      set_yaml_field(destination / file, {"range", range_up_to(package.groups[0].max_score)});
  }
  write_yaml(destination / added_tests_folder / "testdata.yaml", settings);
}

}  // namespace

void copy_file_to(const fs::path& file, const fs::path& target) {
  make_folders(target.parent_path());
  write_file(target, open_for_reading(file).get());
  if (access(file.c_str(), X_OK) == 0) fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
}

void TestCopier::copy(const fs::path& file, const fs::path& target) {
  make_folders(target.parent_path());
  const auto [first, is_new] = first_copies_.emplace(file_identity(file), target);
  if (is_new || link(first->second.c_str(), target.c_str()) != 0) copy_file_to(file, target);
}

void copy_files(const Folder& tree, const fs::path& target) {
  TestCopier tests;
  for (const auto& [name, file] : tree.all_files()) {
    const bool is_test = name.ends_with(".in") || name.ends_with(".ans");
    is_test ? tests.copy(file, target / name) : copy_file_to(file, target / name);
  }
}

void write_generated_tests(const Package& package, const fs::path& destination) {
  TestCopier copier;
  const auto supply = [&](const fs::path& place, const fs::path& file) {
    if (!place.empty() && !fs::exists(destination / place)) copier.copy(file, destination / place);
  };
  for (const auto& [place, file] : package.copied_files) supply(place, file);
  for (const TestCase& test : package.tests) {
    supply(test.recipe.input_place, test.input);
    supply(test.recipe.answer_place, test.answer);
  }
}

std::string range_up_to(std::optional<double> score) { return score ? fmt::format("0 {}", *score) : "0 inf"; }

void write_added_tests(const Package& package, const fs::path& destination) {
  const TestCase& last = package.tests.back();
  if (!last.added) return;
  for (const TestCase& test : package.tests) {
    if (!test.added) continue;
    const std::string stem = destination / added_tests_folder / fs::path(test.name).filename();
    if (fs::exists(stem + ".in"))
      throw InputError("{}: the package already has an added test of this name", test.name);
    copy_file_to(test.input, stem + ".in");
    copy_file_to(test.answer, stem + ".ans");
  }
  (package.legacy ? configure_legacy : configure_current)(package, last, destination);
}

bool is_all_or_nothing(const Group& group) {
  return group.rule->needs_every_test || (group.acceptance == Group::Acceptance::if_all_pass &&
                                          group.rule != &score_rules::min && group.max_score);
}

YamlFields scoring_settings(const Group& group) {
  const char* aggregation = is_all_or_nothing(group)          ? "pass-fail"
                            : group.rule == &score_rules::min ? "min"
                                                              : "sum";
  return {max_score_field(group), {"score_aggregation", aggregation}};
}

YamlFields argument_settings(const TestCase& test) {
  YamlFields settings;
  if (!test.args.empty()) settings.push_back({"args", test.args});
  if (!test.checker_args.empty()) settings.push_back({"output_validator_args", test.checker_args});
  if (test.validator_args.contains("")) {
    settings.push_back({"input_validator_args", test.validator_args.at("")});
  } else if (!test.validator_args.empty()) {
    YamlFields by_validator;
    for (const auto& [name, args] : test.validator_args) by_validator.push_back({name, args});
    settings.push_back({"input_validator_args", by_validator});
  }
  return settings;
}

std::string make_uuid(const std::string& seed) {
  return to_string(boost::uuids::name_generator_sha1(boost::uuids::ns::oid())(seed));
}

}  // namespace judge
