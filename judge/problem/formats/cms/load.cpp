#include <regex.h>
#include <algorithm>
#include <numeric>
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/cms/cms.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

const Strings settings_files{"task.yaml", "task.yaml.orig"};
constexpr Duration time_without_limit = 10s;  // for the programs that write an output-only task's outputs

const ScoreRule product{.name = "product",
                        .combine =
                            [](const auto& scores, auto max_score) {
                              const double points = max_score.value_or(0);
                              return points == 0 ? 0
                                                 : std::accumulate(scores.begin(), scores.end(), points,
                                                                   [&](double so_far, double score) {
                                                                     return so_far * score / points;
                                                                   });
                            },
                        .one_zero_decides = true};

Folder scan(const fs::path& root) {
  Folder tree = scan_package(root, settings_files);
  for (Folder& folder : tree.folders) {
    if (folder.name != "gen") continue;
    folder.respell({"cases.gen"});
    // A compiled generator may be called gen too, so only a text that has subtasks is taken for the plan.
    for (const auto& [name, file] : std::map(folder.files)) {
      if (is_spelling_of(name, "GEN") && mentions(file, {"ST:"})) folder.files.emplace("GEN", file);
    }
  }
  return tree;
}

class CmsReader {
 public:
  explicit CmsReader(Package& package)
      : package_(package),
        tree_(scan(package.root)),
        sources_(tree_),
        is_task_makers_(tree_.files.contains("task.yaml.orig")),
        settings_(read_tree(tree_, is_task_makers_ ? "task.yaml.orig" : "task.yaml")) {}

  void read() {
    refuse_unsupported();
    read_texts();
    read_programs();
    read_limits();
    CmsPlan plan = read_cms_plan(tree_, sources_, package_);
    add_subtasks(plan);
    load_cms_solutions(sources_, package_);
    require_makers(package_);
    if (const auto extra = tree_.find(fmt::format("input/input{}.txt", plan.recipes.size())))
      package_.faults.push_back(fmt::format("input/{} is in no subtask", extra->filename().string()));
  }

 private:
  void refuse_unsupported() {
    for (const char* key : {"output_only_testcases", "output_optional_testcases"}) {
      if (!settings_[key].words().empty())
        settings_[key].unsupported("a task that takes both a program and outputs");
    }
    if (const auto controller = sources_.find_first({"check/controller", "cor/controller"}))
      throw InputError("{}: a controller is not supported", (tree_.path / controller->name).string());
    for (const char* file : {"task.toml", "gen/gen.toml"}) {
      if (tree_.find(file))
        throw InputError("{}: task-maker's TOML format is not supported", (tree_.path / file).string());
    }
  }

  void read_texts() {
    const std::string language = settings_["primary_language"].text(is_task_makers_ ? "en" : "it");
    if (const Yaml& title = settings_.either("title", "nome")) package_.titles[language] = title.text();
    const Folder& folder = tree_[tree_["statement"].empty() ? "testo" : "statement"];
    find_statement(folder, {"statement", "testo"}, language, package_);
    find_statement(folder, {"english"}, "en", package_);
    find_statement(folder, {"italian"}, "it", package_);
  }

  void read_programs() {
    const std::string name = settings_.either("name", "nome_breve").text(package_.root.filename());
    if (!is_plain_file_name(name)) settings_.either("name", "nome_breve").fail("expected a plain file name");
    package_.defines = {"EVAL"};
    package_.comparer_flags = {"line_tokens"};
    package_.interactor = sources_.find_first({"check/manager", "cor/manager"});
    if (!package_.interactor) package_.checker = sources_.find_first({"check/checker", "cor/correttore"});
    if (!package_.interactor && !package_.checker) refuse_unread_checker();
    for (auto* program : {&package_.interactor, &package_.checker}) {
      if (*program) (*program)->protocol = Protocol::cms;
    }
    if (settings_["output_only"].flag()) package_.task = &task_type("output-only");
    for (const char* stem : {"grader", "stub"}) sources_.add_graders("sol", stem, name, package_);
    package_.languages = languages_with_graders(package_);
    if (package_.interactor) return read_communication();

    const auto stream = [&](const char* key, const char* usual) {
      return plain_file_name(settings_[key], is_task_makers_ || settings_.has(key) ? "" : usual);
    };
    package_.input_file = stream("infile", "input.txt");
    package_.output_file = stream("outfile", "output.txt");
  }

  void refuse_unread_checker() const {
    for (const char* folder : {"check", "cor"}) {
      for (const auto& [name, file] : tree_[folder].files) {
        if (std::ranges::contains(Strings{"checker", "correttore", "manager"},
                                  lowercase(file.stem().native())))
          throw InputError("{} cannot be built: it must be a source in a known language, named in lower case",
                           file.string());
      }
    }
  }

  void read_communication() {
    package_.task = &task_type("communication");
    Communication& way = package_.communication;
    if (const Yaml& copies = settings_["num_processes"])
      way.copies = static_cast<int>(copies.number_in(1, Communication::most_copies));
    const std::string streams =
        settings_["user_io"].text(is_task_makers_ || package_.graders.empty() ? "std_io" : "fifo_io");
    if (streams != "std_io" && streams != "fifo_io") settings_["user_io"].fail("expected std_io or fifo_io");
    way.names_pipes = streams == "fifo_io";
  }

  void read_limits() {
    const Yaml& time = settings_.either("time_limit", "timeout");
    if (time) package_.limits.time = time_in_seconds(time);
    if (!time && package_.task->takes_outputs) package_.limits.time = time_without_limit;
    package_.timing.derived = package_.limits.time == Duration{};
    if (const Yaml& memory = settings_.either("memory_limit", "memlimit"))
      package_.limits.memory = size_in_mib(memory);
    package_.limits.output = 256 * MiB;
  }

  const ScoreRule& rule_for(const CmsPlan& plan) const {
    static const std::map<std::string, const ScoreRule*> rules{{"sum", &score_rules::sum},
                                                               {"min", &score_rules::min},
                                                               {"groupmin", &score_rules::min},
                                                               {"groupmul", &product}};
    const bool adds_up = is_task_makers_ ? plan.subtasks.size() == 1 : !plan.states_subtasks;
    const auto rule = rules.find(lowercase(settings_["score_type"].text(adds_up ? "sum" : "min")));
    if (rule == rules.end()) settings_["score_type"].unsupported(settings_["score_type"].text());
    return *rule->second;
  }

  // The tests of one subtask: the next so many, those whose numbers match a pattern, or those that are
  // listed.
  static std::vector<size_t> chosen_tests(const Yaml& choice, size_t count, size_t& next) {
    std::vector<size_t> tests;
    const bool is_count =
        !choice.is_list() && parse_number(choice.text()) && (choice.text() == "0" || choice.text()[0] != '0');
    if (is_count) {
      for (const size_t end =
               next + static_cast<size_t>(choice.number_in(0, static_cast<double>(count - next)));
           next < end;)
        tests.push_back(next++);
      return tests;
    }
    regex_t pattern;
    const std::string text = "^(" + replace_all(join(choice.texts(), "|"), "\\d", "[0-9]") + ")";
    if (regcomp(&pattern, text.c_str(), REG_EXTENDED | REG_NOSUB) != 0)
      choice.fail("this pattern is not supported");
    for (size_t test = 0; test < count; ++test) {
      if (regexec(&pattern, fmt::format("{:03}", test).c_str(), 0, nullptr, 0) == 0) tests.push_back(test);
    }
    regfree(&pattern);
    return tests;
  }

  // They take the place of the subtasks in gen/GEN.
  void apply_score_parameters(const Yaml& parameters, CmsPlan& plan) const {
    if (settings_["n_input"])
      plan.recipes.resize(static_cast<size_t>(settings_["n_input"].number_in(1, 1e6)));
    const std::vector<CmsSubtask> stated = std::exchange(plan.subtasks, {});
    if (!parameters.is_list()) {
      plan.subtasks = {{"tests", parameters.number_in(0, 1e9) * static_cast<double>(plan.recipes.size()),
                        std::vector<size_t>(plan.recipes.size())}};
      std::iota(plan.subtasks[0].tests.begin(), plan.subtasks[0].tests.end(), 0);
      return;
    }
    for (size_t next = 0; const Yaml& entry : parameters.items()) {
      if (!entry.is_map() && entry.items().size() < 2) entry.fail("expected each subtask's points and tests");
      const size_t number = plan.subtasks.size();
      CmsSubtask subtask = stated.size() == parameters.items().size()
                               ? stated[number]
                               : CmsSubtask{fmt::format("subtask{}", number + 1)};
      subtask.points = (entry.is_map() ? entry["max_score"] : entry.items()[0]).number_in(0, 1e9);
      subtask.tests =
          chosen_tests(entry.is_map() ? entry["testcases"] : entry.items()[1], plan.recipes.size(), next);
      plan.subtasks.push_back(std::move(subtask));
    }
  }

  void gather_tests(const CmsPlan& plan, const CmsSubtask& subtask, std::set<const CmsSubtask*>& seen,
                    std::set<size_t>& tests) const {
    if (!seen.insert(&subtask).second) return;
    tests.insert(subtask.tests.begin(), subtask.tests.end());
    for (const std::string& name : subtask.dependencies) {
      if (name != "*" && !std::ranges::contains(plan.subtasks, name, &CmsSubtask::name))
        throw InputError("{}: STDEP: there is no subtask {}", (tree_.path / "gen").string(), name);
      for (const CmsSubtask& other : plan.subtasks) {
        if (name == "*" || name == other.name) gather_tests(plan, other, seen, tests);
      }
    }
  }

  void add_subtasks(CmsPlan& plan) {
    if (const Yaml& parameters = settings_["score_type_parameters"]; parameters && settings_["score_type"]) {
      apply_score_parameters(parameters, plan);
    } else if (settings_["total_value"] && !plan.states_subtasks && !plan.subtasks.empty()) {
      plan.subtasks[0].points = settings_["total_value"].number_in(0, 1e9);
    }
    for (const CmsSubtask& stated : plan.subtasks) {
      std::set<const CmsSubtask*> seen;
      std::set<size_t> numbers;
      gather_tests(plan, stated, seen, numbers);
      std::vector<TestCase> tests;
      for (const size_t number : numbers) {
        TestCase& test = tests.emplace_back(TestCase{
            .name = fmt::format("{:03}", number), .input = {}, .answer = {}, .recipe = plan.recipes[number]});
        place_test(test, fmt::format("input/input{}.txt", number), fmt::format("output/output{}.txt", number),
                   tree_, package_);
        test.sample = &stated == plan.subtasks.data() && stated.points == 0 && !test.recipe.source.empty();
        if (!package_.checker && !package_.interactor) test.checker_args = *package_.comparer_flags;
        test.validations.emplace();
        if (stated.validation) test.validations->push_back(*stated.validation);
      }
      Group group = subtask(stated.name, stated.points, rule_for(plan));
      if (!plan.states_subtasks && plan.subtasks.size() == 1) group.role = Group::Role::part;
      add_group(group, std::move(tests), package_);
    }
  }

  Package& package_;
  const Folder tree_;
  SourceTree sources_;
  bool is_task_makers_;  // whose defaults differ from those of CMS
  const Yaml settings_;
};

}  // namespace

extern const Format cms_format{
    .detect =
        [](const Folder& top) {
          return top.has_spelling_of("task.yaml") || top.has_spelling_of("task.yaml.orig") ? Fit::own_mark
                                                                                           : Fit::none;
        },
    .load = [](Package& package) { CmsReader(package).read(); },
    .scan = scan};

}  // namespace judge
