#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/tps/tps.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/subtasks.hpp"

namespace judge {
namespace {

class TestReader {
 public:
  TestReader(const Folder& tree, SourceTree& sources, Package& package)
      : tree_(tree), sources_(sources), package_(package) {}

  void read() {
    if (!tree_.files.contains("subtasks.json") && !tree_["subtasks"].empty()) return read_exported();
    if (!tree_.files.contains("subtasks.json"))
      throw InputError("{} is missing", (tree_.path / "subtasks.json").string());
    if (const auto file = tree_.find("gen/input.header")) package_.input_header = read_file(*file, 1 * MiB);
    if (const auto file = tree_.find("gen/input.footer")) package_.input_footer = read_file(*file, 1 * MiB);
    if (const auto file = tree_.find("gen/data")) read_gen_data(*file);
    if (const auto file = tree_.find("tests/mapping")) read_mapping(*file);

    const Yaml settings = read_tree(tree_, "subtasks.json");
    std::vector<const Yaml*> subtasks;
    for (const Yaml& field : settings["subtasks"].fields()) subtasks.push_back(&field);
    std::ranges::stable_sort(
        subtasks, {}, [](const Yaml* each) { return (*each)["index"] ? (*each)["index"].number() : 0; });
    for (const Yaml* stated : subtasks) {
      std::vector<Validation> validations;
      for (const Yaml* commands : {&settings["global_validators"], &settings["subtask_sensitive_validators"],
                                   &(*stated)["validators"]}) {
        for (const std::string& command : commands->texts())
          add_validation(replace_all(command, "{subtask}", stated->key()), validations);
      }
      add_subtask(stated->key(), (*stated)["score"].number_in(0, 1e9), members_[stated->key()], validations);
    }
  }

 private:
  void read_gen_data(const fs::path& file) {
    const std::string text = read_settings(file, 16 * MiB);
    std::string set;     // the subtask or testset that is being read
    std::string prefix;  // of its tests' names
    size_t subtasks = 0;
    size_t own_tests = 0;
    for (size_t number = 0; const std::string_view line : split_lines(text)) {
      const auto failure = [&, at = ++number](const std::string& cause) {
        return InputError("{}: line {}: {}", file.string(), at, cause);
      };
      const Strings words = split_command(line);
      if (words.empty() || words[0].starts_with('#')) continue;
      if (words[0] == "@subtask" || words[0] == "@testset") {
        if (words.size() < 2) throw failure("a name is missing");
        members_[set = words[1]];
        prefix = words[0] == "@subtask" ? std::to_string(subtasks++) : set;
        own_tests = 0;
      } else if (set.empty()) {
        throw failure("no subtask or testset has been started");
      } else if (words[0] == "@include") {
        for (size_t index = 1; index < words.size(); ++index) {
          if (!members_.contains(words[index]))
            throw failure("there is no subtask or testset " + words[index]);
          include(Strings(members_.at(words[index])), members_[set]);
        }
      } else if (words[0].starts_with('@')) {
        throw failure("unknown command " + words[0]);
      } else {
        const std::string name = package_.task->takes_outputs ? fmt::format("{:02}", recipes_.size() + 1)
                                                              : fmt::format("{}-{:02}", prefix, ++own_tests);
        members_[set].push_back(name);
        recipes_[name] = recipe_for(words);
      }
    }
  }

  static void include(const Strings& tests, Strings& into) {
    const std::set<std::string> present(into.begin(), into.end());
    std::ranges::copy_if(tests, std::back_inserter(into),
                         [&](const std::string& test) { return !present.contains(test); });
  }

  Recipe recipe_for(const Strings& words) {
    if ((words[0] == "manual" || words[0] == "copy") && words.size() == 2)
      return {.source =
                  tree_.find(fs::path(words[0] == "manual" ? "gen/manual" : "gen") / words[1]).value_or("")};
    if (!package_.recipe_generators.contains(words[0])) {
      if (const auto generator = find_tps_program(tree_, sources_, "gen" / fs::path(words[0])))
        package_.recipe_generators[words[0]] = *generator;
    }
    if (package_.recipe_generators.contains(words[0]))
      sources_.offer_files("gen", words, package_.recipe_generators.at(words[0]));
    Recipe recipe{.command = words, .reseeded = words};
    recipe.reseeded.emplace_back("{seed}");  // testlib takes its seed from all of the arguments
    return recipe;
  }

  // It lists the tests that TPS has made. If gen/data names others, the package has its own way of naming
  // them.
  void read_mapping(const fs::path& file) {
    std::map<std::string, Strings> listed;
    bool are_known = true;
    const Strings words = split_words(read_settings(file, 16 * MiB));
    for (size_t index = 0; index + 1 < words.size(); index += 2) {
      listed[words[index]].push_back(words[index + 1]);
      are_known = are_known && recipes_.contains(words[index + 1]);
    }
    const auto is_on_disk = [&](const auto& test) {
      return tree_.find("tests/" + test.first + ".in").has_value();
    };
    if (!are_known && std::ranges::none_of(recipes_, is_on_disk)) members_ = std::move(listed);
  }

  void read_exported() {
    Strings files;
    for (const auto& [name, path] : tree_["subtasks"].files) files.push_back(name);
    std::ranges::sort(files, natural_less);
    for (const std::string& file : files) {
      const Yaml stated = read_tree(tree_["subtasks"], file);
      const std::string stem = fs::path(file).stem();
      add_subtask(stem.substr(stem.find('-') + 1), stated["score"].number_in(0, 1e9),
                  stated["testcases"].texts(), {});
    }
  }

  void add_validation(const std::string& command, std::vector<Validation>& validations) {
    const Strings words = split_command(command);
    if (words.empty()) return;
    std::optional<PackageProgram> validator =
        find_tps_program(tree_, sources_, "validator" / fs::path(words[0]).replace_extension());
    if (!validator) return package_.faults.push_back("subtasks.json: there is no validator/" + words[0]);
    validator->protocol = Protocol::exit_status;
    if (!std::ranges::contains(package_.validators, validator->name, &PackageProgram::name))
      package_.validators.push_back(*validator);
    validations.push_back({validator->name, {words.begin() + 1, words.end()}});
  }

  void add_subtask(const std::string& name, double points, const Strings& members,
                   const std::vector<Validation>& validations) {
    std::vector<TestCase> tests;
    for (const std::string& member : members) {
      TestCase& test = tests.emplace_back(TestCase{.name = member,
                                                   .input = {},
                                                   .answer = {},
                                                   .sample = name.starts_with("sample") && points == 0,
                                                   .validations = validations,
                                                   .recipe = recipes_[member]});
      place_test(test, "tests/" + member + ".in", "tests/" + member + ".out", tree_, package_);
      if (!package_.checker && !package_.interactor) test.checker_args = *package_.comparer_flags;
    }
    add_group(subtask(name, points), std::move(tests), package_);
  }

  const Folder& tree_;
  SourceTree& sources_;
  Package& package_;
  std::map<std::string, Recipe> recipes_;   // by test
  std::map<std::string, Strings> members_;  // by subtask or testset
};

}  // namespace

void load_tps_tests(const Folder& tree, SourceTree& sources, Package& package) {
  TestReader(tree, sources, package).read();
}

}  // namespace judge
