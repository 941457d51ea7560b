#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/formats/cms/cms.hpp"

namespace judge {
namespace {

class PlanReader {
 public:
  PlanReader(const Folder& tree, SourceTree& sources, Package& package)
      : tree_(tree), sources_(sources), package_(package) {}

  CmsPlan read() {
    if (tree_.find("gen/cases.gen")) {
      read_lines("gen/cases.gen", &PlanReader::read_cases_line);
      return std::move(plan_);
    }
    if (const auto generator = sources_.find_first({"gen/generator", "gen/generatore"}))
      package_.recipe_generators["generator"] = *generator;
    if (const auto validator = sources_.find_first({"gen/validator", "gen/valida"}))
      add_validator(default_validator_ = "validator", *validator, {"$INPUT", "$ST_FROM_1"});
    generator_ = default_generator_ = "generator";
    if (tree_.find("gen/GEN")) {
      read_lines("gen/GEN", &PlanReader::read_gen_line);
    } else {
      while (tree_.find(fmt::format("input/input{}.txt", plan_.recipes.size()))) add_test({});
    }
    return std::move(plan_);
  }

 private:
  void read_lines(const fs::path& file, void (PlanReader::*read_line)(std::string_view, std::string_view)) {
    const std::string text = read_settings(*tree_.find(file), 16 * MiB);
    for (size_t number = 0; const std::string_view line : split_lines(text)) {
      place_ = fmt::format("{}: line {}", (tree_.path / file).string(), ++number);
      const size_t mark = std::min(line.find('#'), line.size());
      (this->*read_line)(trim(line.substr(0, mark)), trim(line.substr(std::min(mark + 1, line.size()))));
    }
  }

  void read_gen_line(std::string_view arguments, std::string_view comment) {
    if (!arguments.empty()) return add_generated(generator_, split_words(arguments));
    const std::string_view key = comment.substr(0, comment.find(':') + 1);
    const Strings words = split_words(comment.substr(key.size(), comment.find('#') - key.size()));
    if (key == "ST:") start_subtask(word(words, 0), "");
    if (key == "COPY:") add_copy(word(words, 0));
    if (key == "STDEP:") current().dependencies.append_range(words);
    if (key != "STNAME:") return;
    current().name = word(words, 0);
    choose_validator(default_validator_);
  }

  void read_cases_line(std::string_view line, std::string_view /*comment*/) {
    if (line.empty()) return;
    if (!line.starts_with(':')) return add_generated(generator_, split_command(line));
    const Strings words = split_command(line.substr(1));
    const std::string& command = word(words, 0);
    const auto from = [&](size_t first) {
      return Strings(words.begin() + std::min(first, words.size()), words.end());
    };
    if (command == "GEN" && words.size() > 2) {
      if (const auto generator = sources_.find(words[2])) package_.recipe_generators[words[1]] = *generator;
      if (default_generator_.empty() || words[1] == "default") generator_ = default_generator_ = words[1];
    } else if (command == "GEN") {
      generator_ = word(words, 1);
    } else if (command == "VAL" && words.size() > 2) {
      if (const auto validator = sources_.find(words[2]))
        add_validator(words[1], *validator, words.size() > 3 ? from(3) : Strings{"$INPUT", "$ST_NUM"});
      if (default_validator_.empty() || words[1] == "default") default_validator_ = words[1];
    } else if (command == "VAL") {
      choose_validator(word(words, 1));
    } else if (command == "SUBTASK") {
      start_subtask(word(words, 1), join(from(2), ""));
    } else if (command == "STDEP") {
      current().dependencies.append_range(from(1));
    } else if (command == "COPY") {
      add_copy(join(from(1), " "));
    } else if (command == "RUN") {
      add_generated(word(words, 1), from(2));
    } else if (command != "CONSTRAINT") {  // which only checks the arguments of generators
      throw InputError("{}: unknown command {}", place_, command);
    }
  }

  const std::string& word(const Strings& words, size_t index) const {
    if (index >= words.size()) throw InputError("{}: a value is missing", place_);
    return words[index];
  }

  CmsSubtask& current() {
    if (plan_.subtasks.empty()) {
      plan_.subtasks.push_back({"tests"});
      choose_validator(default_validator_);
    }
    return plan_.subtasks.back();
  }

  void start_subtask(const std::string& points, const std::string& name) {
    const std::optional<double> value = parse_number(points);
    if (!value || *value < 0) throw InputError("{}: expected a subtask's points, not \"{}\"", place_, points);
    if (!plan_.states_subtasks && !plan_.recipes.empty())
      throw InputError("{}: some tests come before this first subtask", place_);
    plan_.states_subtasks = true;
    plan_.subtasks.push_back(
        {name.empty() ? fmt::format("subtask{}", plan_.subtasks.size() + 1) : name, *value});
    generator_ = default_generator_;
    choose_validator(default_validator_);
  }

  void add_validator(const std::string& name, PackageProgram program, const Strings& arguments) {
    program.protocol = Protocol::exit_status;
    validators_[name] = {program.name, arguments};
    if (!std::ranges::contains(package_.validators, program.name, &PackageProgram::name))
      package_.validators.push_back(std::move(program));
  }

  void choose_validator(const std::string& name) {
    CmsSubtask& subtask = current();
    if (!validators_.contains(name)) return subtask.validation.reset();
    const size_t number = plan_.subtasks.size() - 1;
    const std::map<std::string, std::string> variables{{"$INPUT", "{input}"},
                                                       {"$ST_NUM", std::to_string(number)},
                                                       {"$ST_FROM_1", std::to_string(number + 1)},
                                                       {"$ST_NAME", subtask.name}};
    subtask.validation = validators_.at(name);
    for (std::string& argument : subtask.validation->arguments) {
      const auto variable = variables.find(argument.starts_with('$') ? argument : "$" + argument);
      if (variable != variables.end()) argument = variable->second;
    }
    subtask.validation->environment = {fmt::format("TM_SUBTASK={}", number),
                                       "TM_SUBTASK_NAME=" + subtask.name};
  }

  void add_copy(const std::string& file) { add_test({.source = tree_.find(file).value_or("")}); }

  void add_generated(const std::string& generator, Strings command) {
    command.insert(command.begin(), generator);
    if (const auto known = package_.recipe_generators.find(generator);
        known != package_.recipe_generators.end())
      sources_.offer_files("", command, known->second);
    add_test({.command = std::move(command)});
  }

  void add_test(Recipe recipe) {
    current().tests.push_back(plan_.recipes.size());
    plan_.recipes.push_back(std::move(recipe));
  }

  const Folder& tree_;
  SourceTree& sources_;
  Package& package_;
  CmsPlan plan_;
  std::string place_;  // the file and line that are being read
  std::string generator_;
  std::string default_generator_;
  std::string default_validator_;
  std::map<std::string, Validation> validators_;
};

}  // namespace

CmsPlan read_cms_plan(const Folder& tree, SourceTree& sources, Package& package) {
  return PlanReader(tree, sources, package).read();
}

}  // namespace judge
