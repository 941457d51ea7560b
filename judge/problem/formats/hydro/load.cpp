#include <algorithm>
#include "judge/compile/language.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/formats/hydro/hydro.hpp"
#include "judge/problem/reading/named_checkers.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

constexpr std::string_view known_keys =
    "type time memory filename checker_type checker interactor manager validator num_processes multi_pass "
    "user_extra_files judge_extra_files detail cases subtasks langs score "
    "time_limit_rate memory_limit_rate subType target redirect";

Folder scan(const fs::path& root) {
  Folder tree = scan_package(root, {"problem.yaml", "config.yaml"});
  for (Folder& folder : tree.folders) {
    if (folder.name == "testdata") folder.respell({"config.yaml"});
  }
  return tree;
}

class HydroReader {
 public:
  explicit HydroReader(Package& package)
      : package_(package),
        tree_(scan(package.root)),
        sources_(tree_),
        data_(tree_["testdata"].empty() ? tree_ : tree_["testdata"]),
        settings_(read_tree(data_.files.contains("config.yaml") ? data_ : tree_, "config.yaml")) {}

  void read() {
    refuse_unsupported();
    package_.notes = settings_.unknown_keys(known_keys);
    if (const Yaml metadata = read_tree(tree_, "problem.yaml"); metadata["title"])
      package_.titles["en"] = metadata["title"].text();
    find_statement(tree_, {"problem", "problem_en", "statement"}, "en", package_);
    find_statement(tree_, {"problem_zh"}, "zh", package_);
    package_.whole_points = true;
    package_.limits.output = 256 * MiB;
    package_.comparer_flags = {"lines"};
    if (const std::string name = plain_file_name(settings_["filename"]); !name.empty()) {
      package_.input_file = name + ".in";
      package_.output_file = name + ".out";
    }
    const Strings checker_args = read_task();
    read_extra_files();
    read_languages();
    if (settings_["validator"])
      package_.validators = {program(settings_["validator"], Protocol::exit_status)};
    for (const char* folder : {"", "testdata", "additional_file", "code"}) {
      if (const auto solution = sources_.find(fs::path(folder) / "std"))
        add_model_solution(*solution, package_);
    }
    load_hydro_tests(settings_, tree_, data_, checker_args, package_);
    require_makers(package_);
  }

 private:
  void refuse_unsupported() const {
    for (const char* key : {"time_limit_rate", "memory_limit_rate"}) {
      for (const Yaml& rate : settings_[key].fields()) {
        if (rate.number() != 1) rate.unsupported("another limit for one language");
      }
    }
    if (settings_["redirect"]) settings_["redirect"].unsupported("taking the tests of another problem");
  }

  PackageProgram program(const Yaml& field, Protocol protocol) {
    PackageProgram found = sources_.program(find_hydro_file(tree_, field.is_map() ? field["file"] : field));
    found.protocol = protocol;
    return found;
  }

  PackageProgram required(const char* key, Protocol protocol) {
    if (!settings_[key]) settings_.fail(fmt::format("{} is missing", key));
    return program(settings_[key], protocol);
  }

  // Gives the tests' arguments for the checker.
  Strings read_task() {
    const std::string type = settings_["type"].text("default");
    Strings checker_args;
    if (type == "interactive") {
      package_.task = &task_type("interactive");
      package_.interactor = required("interactor", Protocol::uoj);
    } else if (type == "communication") {
      package_.task = &task_type("communication");
      package_.interactor = required("manager", Protocol::cms);
      const Yaml& copies = settings_["num_processes"];
      package_.communication = {
          .copies = copies ? static_cast<int>(copies.number_in(1, Communication::most_copies)) : 2,
          .names_pipes = false,
          .always_numbers = true,
          .shares_time = false};
    } else if (type == "default") {
      checker_args = read_checker();
    } else {
      settings_["type"].unsupported("the type " + type);
    }
    if (const Yaml& passes = settings_["multi_pass"]; passes && passes.number() > 1) {
      if (!package_.checker || package_.checker->protocol != Protocol::icpc)
        passes.unsupported("more than one pass, unless with a kattis checker,");
      package_.task = &task_type("multi-pass");
      package_.passes = static_cast<int>(passes.number_in(2, 1000));
    }
    return checker_args;
  }

  Strings read_checker() {
    static const std::map<std::string, Protocol> protocols{
        {"testlib", Protocol::uoj}, {"kattis", Protocol::icpc},        {"lemon", Protocol::lemon},
        {"syzoj", Protocol::syzoj}, {"hustoj", Protocol::exit_status}, {"qduoj", Protocol::exit_status}};
    const std::string type = settings_["checker_type"].text("default");
    if (type == "default" || type == "strict") return {type == "strict" ? "last_line_end" : "lines"};
    if (!protocols.contains(type)) settings_["checker_type"].unsupported("the protocol " + type);
    const Yaml& field = settings_["checker"];
    if (const std::string name = (field.is_map() ? field["file"] : field).text("."); !name.contains('.'))
      return use_testlib_checker(name, (data_.path / "config.yaml: checker").string(), package_);
    package_.checker = required("checker", protocols.at(type));
    if (type == "qduoj") package_.checker->arguments = {"{input}", "{output}"};
    return {};
  }

  void read_extra_files() {
    for (const Yaml& name : settings_["user_extra_files"].items()) {
      const fs::path file = *tree_.find(find_hydro_file(tree_, name));
      if (extension_of(file) == ".sh" || (language_of_file(file) != nullptr && !is_header(file)))
        name.unsupported(name.text() + ", which changes how a solution is built or run,");
      package_.included["default"].files[file.filename()] = file;
    }
    for (const Yaml& name : settings_["judge_extra_files"].items()) {
      const fs::path file = *tree_.find(find_hydro_file(tree_, name));
      std::optional<PackageProgram>& user = package_.interactor ? package_.interactor : package_.checker;
      if (user && language_of_file(file) == nullptr && !is_header(file)) user->files[file.filename()] = file;
    }
  }

  // Such as "cc.cc17o2", which starts with an extension.
  void read_languages() {
    for (const std::string& name : settings_["langs"].texts()) {
      const Language* language = language_of_file("solution." + name.substr(0, name.find('.')));
      const std::string code = language == nullptr ? name : language->icpc;
      if (!std::ranges::contains(package_.languages, code)) package_.languages.push_back(code);
    }
  }

  Package& package_;
  const Folder tree_;
  SourceTree sources_;
  const Folder& data_;
  const Yaml settings_;
};

Fit detect(const Folder& top) {
  const bool is_exported = top.has_spelling_of("problem.yaml") && !top["testdata"].name.empty();
  return is_exported || top.has_file_with("problem.yaml", "pid: nSubmit:") ||
                 top.has_file_with(
                     "config.yaml",
                     "time: memory: subtasks: cases: checker interactor filename: type: score: langs:")
             ? Fit::own_mark
             : Fit::none;
}

}  // namespace

fs::path find_hydro_file(const Folder& tree, const Yaml& name) {
  for (const char* folder : {"testdata", "", "data"}) {
    if (fs::path file = fs::path(folder) / name.text(); tree.find(file)) return file;
  }
  name.fail("the package has no file " + name.text());
}

extern const Format hydro_format{
    .detect = detect, .load = [](Package& package) { HydroReader(package).read(); }, .scan = scan};

}  // namespace judge
