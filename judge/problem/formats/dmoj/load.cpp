#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/os/archive.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/dmoj/dmoj.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

const Strings settings_files{"init.yml", local_settings_file};

class DmojReader {
 public:
  explicit DmojReader(Package& package)
      : package_(package),
        tree_(scan_package(package.root, settings_files)),
        sources_(tree_),
        settings_(read_tree(tree_, "init.yml")) {}

  void read() {
    if (!settings_) throw InputError("{} is empty", (tree_.path / "init.yml").string());
    package_.notes = settings_.unknown_keys(
        "archive test_cases pretest_test_cases points checker generator generator_args generator_in "
        "interactive "
        "signature_grader custom_judge output_only unbuffered file_io binary_data symlinks "
        "output_limit_length "
        "output_prefix_length wall_time_factor hints in out");
    read_limits();
    open_archive();
    find_statement(tree_, {"readme", "statement", "problem"}, "en", package_);
    load_dmoj_task(settings_, tree_, sources_, package_);
    package_.comparer_flags = {"line_breaks"};
    read_cases(settings_["pretest_test_cases"], 0);
    const Yaml& listed = settings_["test_cases"];
    read_cases(listed.is_list() ? listed : match_dmoj_cases(settings_, archive_, tree_.path / "init.yml"), 1);
    require_makers(package_);
    load_dmoj_solutions(tree_, sources_, package_);
  }

 private:
  void read_limits() {
    const Yaml local = read_tree(tree_, local_settings_file);
    local.refuse_unknown_keys("time_limit memory_limit");
    package_.limits.time = local["time_limit"] ? time_in_seconds(local["time_limit"]) : 2s;
    if (local["memory_limit"]) package_.limits.memory = size_in_mib(local["memory_limit"]);
    const Yaml& output = settings_["output_limit_length"];
    package_.limits.output = output ? static_cast<Bytes>(output.number_in(1, 1024 * GiB)) : 24 * MiB;
    if (!local["time_limit"])
      package_.warnings.push_back(fmt::format(
          "DMOJ keeps its limits on the site; set time_limit and memory_limit in {}", local_settings_file));
  }

  void open_archive() {
    const Yaml& name = settings_["archive"];
    if (!name) return;
    const std::optional<fs::path> file = tree_.find(name.text());
    if (!file) name.fail("there is no file " + name.text());
    const CacheEntry entry = unzipped(*file);
    package_.holds.push_back(entry.in_use);
    archive_ = scan_folder(entry.folder, OutsideLinks::refuse);
  }

  fs::path data_file(const Yaml& name) const {
    std::optional<fs::path> file = tree_.find(name.text());
    if (!file) file = archive_.find(name.text());
    if (!file) name.fail(fmt::format("there is no file {} in the package or its archive", name.text()));
    return *file;
  }

  // Pretests have their points scaled by 0.
  void read_cases(const Yaml& list, double scale) {
    const DmojNode root{settings_};
    std::vector<TestCase> loose;
    const auto end_loose_cases = [&] {
      if (loose.empty()) return;
      Group group = scored_root();
      group.max_score = 0;
      for (const TestCase& test : loose) *group.max_score += *test.max_score;
      group.stop_on_failure = group.max_score == 0;
      add(group, std::exchange(loose, {}));
    };
    for (const Yaml& entry : list.items()) {
      const DmojNode node{entry, &root};
      if (entry.has("batched")) {
        end_loose_cases();
        read_batch(node, scale);
        continue;
      }
      TestCase test = read_case(node, scale, ++loose_cases_);
      if (!loose.empty() && (loose[0].max_score == 0) != (test.max_score == 0)) end_loose_cases();
      loose.push_back(std::move(test));
    }
    end_loose_cases();
  }

  void read_batch(const DmojNode& batch, double scale) {
    Group group = subtask(fmt::format("batch{}", batches_.size() + 1), 0);
    std::vector<TestCase> tests;
    for (const Yaml& entry : batch.own["batched"].items()) {
      if (entry.has("batched")) entry["batched"].fail("a batch cannot hold batches");
      tests.push_back(read_case({entry, &batch}, scale, tests.size() + 1));
      group.max_score = std::max(group.max_score, tests.back().max_score);
    }
    for (TestCase& test : tests) test.max_score = group.max_score;
    for (const Yaml& number : batch["dependencies"].items())
      group.required.push_back(
          batches_[static_cast<size_t>(number.number_in(1, static_cast<double>(batches_.size()))) - 1]);
    batches_.push_back(add(group, std::move(tests)));
  }

  // After a case that is worth nothing has failed, DMOJ runs no more.
  size_t add(Group group, std::vector<TestCase> tests) {
    if (last_gate_) group.required.push_back(*last_gate_);
    const size_t index = add_group(group, std::move(tests), package_);
    if (group.max_score == 0) last_gate_ = index;
    return index;
  }

  TestCase read_case(const DmojNode& node, double scale, size_t number) {
    if (node["binary_data"].flag()) node["binary_data"].unsupported("binary data");
    if (!node["symlinks"].fields().empty()) node["symlinks"].unsupported("a link in the working folder");
    if (node["output_limit_length"].text() != settings_["output_limit_length"].text())
      node["output_limit_length"].unsupported("another output limit for some of the cases");
    const bool is_generated = node["generator"] && !(node["in"] && node["out"]);
    const auto file_of = [&](const char* key) {
      return node[key] ? data_file(node[key]) : is_generated ? "" : empty_file();
    };
    TestCase test{.name = std::to_string(number),
                  .input = file_of("in"),
                  .answer = file_of("out"),
                  .max_score = scale * (node["points"] ? node["points"].number_in(0, 1e9) : 1)};
    if (is_generated && node["in"])
      node["in"].unsupported("an input file whose answer comes from a generator");
    if (is_generated) test.recipe = read_recipe(node);
    if (!package_.task->has_answers) return test;
    const Yaml& checker = node["checker"];
    const bool had_program = package_.checker.has_value();
    load_dmoj_checker(checker, tree_, sources_, test, package_);
    const std::string stated = to_json(checker);
    if (first_checker_.empty()) first_checker_ = stated;
    if (stated != first_checker_ && (had_program || package_.checker))
      node.own.unsupported("another checker for some of the cases");
    return test;
  }

  Recipe read_recipe(const DmojNode& node) {
    static const Yaml none;
    const Yaml& stated = node["generator"];
    const auto setting = [&](const char* key) -> const Yaml& { return stated.is_map() ? stated[key] : none; };
    const Yaml& files = stated.is_map() ? stated["source"] : stated;
    const std::string name = join(files.texts(), "+") + join(setting("flags").texts(), "");
    if (!package_.recipe_generators.contains(name))
      package_.recipe_generators[name] = dmoj_program(files, setting("language"), setting("flags"), sources_);
    Recipe recipe{.command = {name}, .prints_answer = true};
    recipe.command.append_range((node["generator_args"] ? node["generator_args"] : setting("args")).texts());
    if (node["generator_in"]) recipe.source = data_file(node["generator_in"]);
    return recipe;
  }

  Package& package_;
  const Folder tree_;
  SourceTree sources_;
  const Yaml settings_;
  Folder archive_;
  std::vector<size_t> batches_;  // their groups
  std::optional<size_t> last_gate_;
  size_t loose_cases_ = 0;
  std::string first_checker_;
};

}  // namespace

extern const Format dmoj_format{
    .detect = [](const Folder& top) { return top.has_spelling_of("init.yml") ? Fit::own_mark : Fit::none; },
    .load = [](Package& package) { DmojReader(package).read(); },
    .scan = [](const fs::path& root) { return scan_package(root, settings_files); },
    .lacks_limits = true};

}  // namespace judge
