#include <algorithm>
#include <functional>

#include "judge/model/error.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"
#include "judge/problem/formats/plain/pairing.hpp"

namespace judge {
namespace {

constexpr std::string_view group_keys =
    "max_score score_aggregation require_pass static_validation_score static_validator_args args "
    "input_validator_args output_validator_args input_visualizer_args output_visualizer_args full_feedback "
    "hint description scoring on_reject grading grader_flags input_validator_flags output_validator_flags "
    "accept_score reject_score range";

// The files of one test, by what follows its name in lower case: ".in", ".ans" and so on.
using TestFiles = std::map<std::string, fs::path>;
using Recipes = std::map<std::string, Recipe>;

[[noreturn]] void refuse_unused(const fs::path& file, std::string_view cause) {
  throw InputError("{} looks like test data, but {}", file.string(), cause);
}

// Every name in this very folder that has a test's file, in lexicographic order.
std::map<std::string, TestFiles> test_files_in(const Folder& folder) {
  static constexpr std::array<std::string_view, 8> suffixes{
      ".in", ".ans", ".out", ".yaml", ".yml", ".ans.statement", ".in.statement", ".interaction"};
  for (const std::string& name : folder.broken_links) {
    if (is_named_like_test_data(name)) refuse_unused(folder.path / name, "this link leads nowhere");
  }
  std::map<std::string, TestFiles> tests;
  for (const auto& [name, file] : folder.files) {
    const std::string lower = lowercase(name);
    const auto* suffix = std::ranges::find_if(suffixes, [&](auto end) { return lower.ends_with(end); });
    if (suffix == suffixes.end()) {
      if (is_named_like_test_data(name))
        refuse_unused(file, "a test's files must be named NAME.in and NAME.ans");
      continue;
    }
    TestFiles& files = tests[name.substr(0, name.size() - suffix->size())];
    if (const auto [twin, is_new] = files.emplace(*suffix == ".yml" ? ".yaml" : *suffix, file); !is_new)
      refuse_unused(file, "so does " + twin->second.filename().string() + "; keep one");
  }
  return tests;
}

bool is_only_shown(const TestFiles& files) {
  return !files.contains(".in") && (files.contains(".interaction") || files.contains(".in.statement"));
}

void refuse_orphans(const Folder& folder, const std::map<std::string, TestFiles>& tests) {
  for (const auto& [name, files] : tests) {
    if (files.contains(".in") || is_only_shown(files)) continue;
    for (const char* suffix : {".ans", ".out"}) {
      if (files.contains(suffix)) refuse_unused(files.at(suffix), "it has no input file " + name + ".in");
    }
  }
  for (const Folder& child : folder.folders) {
    const std::string name = fs::path(child.name).stem();
    if (child.name.ends_with(".files") && !tests.contains(name))
      refuse_unused(child.path, "it has no input file " + name + ".in");
  }
}

// Setters keep hand-made inputs in data/ for their generator scripts. A whole test that is not also among
// those judged has been misplaced.
void refuse_tests_elsewhere(const Folder& folder, const std::vector<TestCase>& judged) {
  static const Strings other_uses = split_words(
      "sample secret invalid_input invalid_inputs invalid_answer invalid_answers invalid_output "
      "invalid_outputs "
      "valid_output valid_outputs bad fuzz testing_tool_test");
  for (const auto& entry : folder.files) {
    const fs::path& input = entry.second;
    const auto has = [&](const char* end) { return folder.files.contains(input.stem().string() + end); };
    if (const std::string end = extension_of(input); (end == ".ans" || end == ".out") && !has(".in"))
      refuse_unused(input, "only data/sample and data/secret are judged");
    if (extension_of(input) != ".in" || !(has(".ans") || has(".out"))) continue;
    const auto is_copy = [&](const TestCase& test) {
      return !test.input.empty() && have_same_contents(test.input, input);
    };
    if (std::ranges::none_of(judged, is_copy))
      refuse_unused(input, "only data/sample and data/secret are judged");
  }
  for (const Folder& child : folder.folders) {
    if (!std::ranges::contains(other_uses, child.name)) refuse_tests_elsewhere(child, judged);
  }
}

std::map<std::string, Strings> read_validator_args(const Yaml& field) {
  if (!field.is_map()) return {{"", field.words()}};
  if (field["name"]) return {{field["name"].text(), field["flags"].words()}};
  std::map<std::string, Strings> args;
  for (const Yaml& validator : field.fields()) args[validator.key()] = validator.words();
  return args;
}

// Walks data/. Settings pass down from folder to folder in the form of a model test.
class TestReader {
 public:
  TestReader(const Recipes& recipes, const Strings& common_args, Package& package)
      : recipes_(recipes), common_args_(common_args), package_(package) {}

  std::vector<DataFolder> read(const Folder& data) {
    const TestCase model =
        enter(data, "", {.name = "", .input = {}, .answer = {}, .checker_args = common_args_});
    for (const std::string name : {"sample", "secret"}) {
      walk(data[name], name, model, [&](TestCase test, const TestFiles& files) {
        test.sample = name == "sample";
        const auto listed = recipes_.find(recipes_.contains(test.name) ? test.name : "");
        if (listed != recipes_.end()) test.recipe = listed->second;
        const bool lacks_answer = !files.contains(".ans") && !files.contains(".out");
        if (listed != recipes_.end() && listed->first.empty())
          test.recipe.answer_place = "data/" + test.name + ".ans";
        if (!lacks_answer || test.recipe.answer_place.empty()) test.answer = answer_of(test, files);
        // The output that a statement shows must be right. A legacy answer need not be an output at all.
        if (test.sample && !package_.legacy && package_.task->has_answers && !test.input.empty() &&
            !test.answer.empty() && !files.contains(".ans.statement")) {
          package_.valid_outputs.push_back({test, output_of(test, files)});
        }
        package_.tests.push_back(std::move(test));
      });
    }
    std::vector<DataFolder> judged_folders = folders_;
    for (const char* name : {"invalid_input", "invalid_inputs"}) {
      walk(data[name], name, model,
           [&](TestCase test, const TestFiles&) { package_.invalid_inputs.push_back(std::move(test)); });
    }
    read_outputs(data["invalid_output"], model, package_.invalid_outputs);
    read_outputs(data["invalid_outputs"], model, package_.invalid_outputs);
    read_outputs(data["valid_output"], model, package_.valid_outputs);
    return judged_folders;
  }

 private:
  void apply(const Yaml& settings, TestCase& test) {
    for (const std::string& complaint : settings.unknown_keys(group_keys))
      package_.notes.push_back(complaint);
    if (settings["args"]) test.args = settings["args"].words();
    if (const Yaml& field = settings.either("input_validator_args", "input_validator_flags")) {
      test.validator_args = read_validator_args(field);
    }
    if (const Yaml& field = settings.either("output_validator_args", "output_validator_flags")) {
      const Strings own = (field.is_map() ? field["flags"] : field).words();
      test.checker_args = common_args_;
      test.checker_args.append_range(own);
    }
  }

  TestCase enter(const Folder& folder, const std::string& name, TestCase model) {
    const char* file = folder.files.contains("test_group.yaml") ? "test_group.yaml" : "testdata.yaml";
    folders_.push_back({name, model.group, read_yaml(folder, file, package_), folder.files.contains(file)});
    if (folder.files.contains("test_group.yaml")) folders_.back().settings.refuse_unknown_keys(group_keys);
    apply(folders_.back().settings, model);
    model.group = folders_.size() - 1;
    return model;
  }

  // Tests and subfolders share one order.
  Strings names_in_order(const Folder& folder, const std::map<std::string, TestFiles>& tests) const {
    Strings names;
    for (const auto& [name, files] : tests) {
      if (files.contains(".in")) names.push_back(name);
    }
    for (const Folder& child : folder.folders) {
      if (!child.name.ends_with(".files")) names.push_back(child.name);
    }
    std::ranges::sort(names);
    if (const auto twice = std::ranges::adjacent_find(names); twice != names.end()) {
      throw InputError("{}: a test and a folder share this name", (folder.path / *twice).string());
    }
    if (package_.task->takes_outputs) std::ranges::sort(names, natural_less);
    return names;
  }

  using Visitor = std::function<void(TestCase, const TestFiles&)>;

  void walk(const Folder& folder, const std::string& path, const TestCase& inherited, const Visitor& visit) {
    const std::map<std::string, TestFiles> tests = test_files_in(folder);
    refuse_orphans(folder, tests);
    for (const auto& [name, files] : tests) {
      if (path.starts_with("sample") && is_only_shown(files))
        package_.shown_samples.push_back(folder.path / (name + ".in"));
    }
    const auto is_test = [](const auto& test) { return test.second.contains(".in"); };
    if (path.starts_with("secret") && folder.folders.empty() && std::ranges::none_of(tests, is_test))
      package_.faults.push_back(fmt::format("data/{} holds no tests", path));
    if (folder.empty()) return;
    const TestCase model = enter(folder, path, inherited);
    for (const std::string& name : names_in_order(folder, tests)) {
      if (!folder[name].name.empty()) {
        walk(folder[name], path + "/" + name, model, visit);
        continue;
      }
      const TestFiles& files = tests.at(name);
      TestCase test = model;
      test.name = path + "/" + name;
      test.input = files.at(".in");
      test.files = folder[name + ".files"].path;
      if (files.contains(".yaml")) apply(read_yaml(files.at(".yaml"), package_), test);
      visit(std::move(test), files);
    }
  }

  static fs::path answer_of(const TestCase& test, const TestFiles& files) {
    if (files.contains(".ans")) return files.at(".ans");
    if (files.contains(".out")) return files.at(".out");
    throw InputError("{} has no answer: expected {}.ans beside it", test.input.string(),
                     test.input.stem().string());
  }

  static fs::path output_of(const TestCase& test, const TestFiles& files) {
    return files.contains(".out") ? files.at(".out") : test.answer;
  }

  void read_outputs(const Folder& folder, const TestCase& model, std::vector<OutputExample>& outputs) {
    walk(folder, folder.name, model, [&](TestCase test, const TestFiles& files) {
      test.answer = answer_of(test, files);
      test.max_score.reset();
      outputs.push_back({test, output_of(test, files)});
    });
  }

  const Recipes& recipes_;
  const Strings& common_args_;
  Package& package_;
  std::vector<DataFolder> folders_;
};

}  // namespace

std::vector<DataFolder> load_icpc_tests(const Folder& data, const Recipes& recipes,
                                        const Strings& common_args, Package& package) {
  std::vector<DataFolder> folders = TestReader(recipes, common_args, package).read(data);
  refuse_tests_elsewhere(data, package.tests);
  if (package.tests.empty()) {
    throw InputError("{}: there are no tests (*.in with *.ans)", (package.root / "data/secret").string());
  }
  return folders;
}

}  // namespace judge
