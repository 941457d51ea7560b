#include <algorithm>
#include <cmath>
#include "judge/model/task_type.hpp"
#include "judge/problem/formats/hydro/hydro.hpp"
#include "judge/problem/formats/plain/pairing.hpp"
#include "judge/problem/reading/subtasks.hpp"

namespace judge {
namespace {

// A number with one of these units after it, each of which has a factor.
double amount(const Yaml& field, double usual, const std::map<std::string, double>& units,
              std::string_view example) {
  if (!field) return usual;
  const std::string text = lowercase(field.text());
  const size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const std::optional<double> number = parse_number(text.substr(0, end));
  const auto unit = units.find(std::string(trim(text.substr(end))));
  if (!number || unit == units.end() || *number * unit->second < 1e-3 || *number * unit->second > 1e6)
    field.fail(fmt::format("expected a limit such as {}, not \"{}\"", example, field.text()));
  return *number * unit->second;
}

// The test with the limits that these settings give.
TestCase with_limits(TestCase test, const Yaml& settings) {
  test.time_share = amount(settings["time"], test.time_share,
                           {{"s", 1}, {"", 1e-3}, {"ms", 1e-3}, {"m", 1e-3}, {"us", 1e-6}}, "1s or 500ms");
  test.memory_share = amount(settings["memory"], test.memory_share,
                             {{"", 1},
                              {"m", 1},
                              {"mb", 1},
                              {"mib", 1},
                              {"k", 1.0 / 1024},
                              {"kb", 1.0 / 1024},
                              {"g", 1024},
                              {"gb", 1024}},
                             "256m");
  return test;
}

// Those that have no points share what is left in whole numbers, and the last get the remainder.
void share_out(double total, const std::vector<std::optional<double>*>& points) {
  double open = 0;
  for (const std::optional<double>* each : points) {
    total -= each->value_or(0);
    open += *each > 0 ? 0 : 1;
  }
  total = std::max(total, 0.0);
  for (std::optional<double>* each : points) {
    if (*each > 0) continue;
    *each = std::floor(total / open--);
    total -= **each;
  }
}

struct Subtask {
  std::string id;
  std::string type = "min";
  std::optional<double> points = {};
  Strings required = {};
  TestCase model = {};
  std::vector<TestCase> tests = {};
};

class TestReader {
 public:
  TestReader(const Folder& tree, Package& package) : tree_(tree), package_(package) {}

  void read(const Yaml& settings, const Folder& data, const Strings& checker_args) {
    const TestCase model = with_limits({.name = "",
                                        .input = {},
                                        .answer = {},
                                        .checker_args = checker_args,
                                        .time_share = 1,
                                        .memory_share = 256},
                                       settings);
    if (settings["cases"].items().empty()) {
      for (const Yaml& stated : settings["subtasks"].items()) read_subtask(stated, model);
    } else {
      subtasks_ = {{.id = "1", .type = "sum", .model = model}};
      read_cases(settings["cases"]);
    }
    if (std::ranges::all_of(subtasks_, [](const Subtask& each) { return each.tests.empty(); }))
      find_by_names(data, model);
    std::ranges::stable_sort(subtasks_, natural_less, &Subtask::id);

    std::vector<std::optional<double>*> points;
    points.reserve(subtasks_.size());
    for (Subtask& each : subtasks_) points.push_back(&each.points);
    share_out(100, points);
    for (Subtask& each : subtasks_) add(each);
    take_highest_limits(package_);
  }

 private:
  void read_subtask(const Yaml& stated, const TestCase& model) {
    stated.refuse_unknown_keys("id score type if time memory cases");
    Subtask& added = subtasks_.emplace_back(
        Subtask{stated["id"].text(std::to_string(subtasks_.size() + 1)), stated["type"].text("min")});
    if (added.type != "min" && added.type != "max" && added.type != "sum")
      stated["type"].fail("expected min, max or sum");
    if (stated["score"]) added.points = stated["score"].number_in(0, 1e9);
    added.required = stated["if"].texts();
    added.model = with_limits(model, stated);
    read_cases(stated["cases"]);
  }

  void read_cases(const Yaml& cases) {
    for (const Yaml& stated : cases.items()) {
      stated.refuse_unknown_keys("id score time memory input output");
      const auto file_of = [&](const Yaml& name) {
        return name.text("/dev/null") == "/dev/null" ? empty_file()
                                                     : *tree_.find(find_hydro_file(tree_, name));
      };
      TestCase test = with_limits(subtasks_.back().model, stated);
      test.input = file_of(stated["input"]);
      test.answer = file_of(stated["output"]);
      if (stated["score"]) test.max_score = stated["score"].number_in(0, 1e9);
      subtasks_.back().tests.push_back(std::move(test));
    }
  }

  // "a2-7" is in subtask 2, and "a7" in a subtask 1 that adds its tests up.
  void find_by_names(Folder data, const TestCase& model) {
    std::erase_if(data.folders,
                  [](const Folder& folder) { return folder.name != "input" && folder.name != "output"; });
    for (const TestPair& pair : pair_tests(data, SecondAnswer::ignore)) {
      const std::string digits = "0123456789";
      const std::string start = pair.name.substr(0, pair.name.find_last_not_of(digits) + 1);
      const std::string before = start != pair.name && (start.ends_with('-') || start.ends_with('_'))
                                     ? start.substr(0, start.size() - 1)
                                     : "";
      const std::optional<double> number = parse_number(before.substr(before.find_last_not_of(digits) + 1));
      const std::string id = fmt::format("{}", number.value_or(1));
      auto home = std::ranges::find(subtasks_, id, &Subtask::id);
      if (home == subtasks_.end())
        home = subtasks_.insert(home, {.id = id, .type = number ? "min" : "sum", .model = model});
      TestCase& test = home->tests.emplace_back(home->model);
      test.input = pair.input;
      test.answer = pair.answer.empty() && !package_.task->has_answers ? empty_file() : pair.answer;
      test.recipe.answer_place =
          fs::path(pair.input).replace_extension(".out").lexically_relative(tree_.path);
    }
  }

  void add(Subtask& stated) {
    Group group = subtask("subtask" + stated.id, stated.points.value_or(0),
                          stated.type == "sum"   ? score_rules::sum
                          : stated.type == "max" ? score_rules::max
                                                 : score_rules::min);
    if (subtasks_.size() == 1 && stated.type == "sum") group.role = Group::Role::part;
    group.requires_full_marks = true;
    for (const std::string& id : stated.required) {
      const auto required = std::ranges::find(subtasks_, id, &Subtask::id);
      if (required != subtasks_.end()) group.required.push_back(required - subtasks_.begin() + 1);
    }
    std::vector<std::optional<double>*> points;
    std::set<std::string> names;
    for (TestCase& test : stated.tests) {
      points.push_back(&test.max_score);
      if (stated.type != "sum" && test.max_score == 0) test.max_score = stated.points;
      test.name = test.input.stem();
      if (!names.insert(test.name).second) test.name += fmt::format("-{}", points.size());
    }
    if (stated.type == "sum") share_out(stated.points.value_or(0), points);
    add_group(group, std::move(stated.tests), package_);
  }

  const Folder& tree_;
  Package& package_;
  std::vector<Subtask> subtasks_;
};

}  // namespace

void load_hydro_tests(const Yaml& settings, const Folder& tree, const Folder& data,
                      const Strings& checker_args, Package& package) {
  TestReader(tree, package).read(settings, data, checker_args);
}

}  // namespace judge
