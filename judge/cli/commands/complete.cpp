#include <algorithm>

#include "checkers/comparer/comparison.hpp"
#include "judge/cli/command.hpp"
#include "judge/compile/language.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

Strings values_of(const Parameter& parameter) {
  const std::string name = parameter.name();
  if (name == "PROBLEM" || name == "--problem") return problem_ids();
  if (name == "--verdict") return {"AC", "PA", "WA", "TLE", "MLE", "OLE", "RE", "CE", "JE"};
  if (name == "--lang") return {"en", "ru"};
  if (name == "--checker") return comparer_names;
  Strings ids;
  if (name == "--language") std::ranges::transform(languages(), std::back_inserter(ids), &Language::id);
  return ids;
}

// `words` follow "judge", and the last is the one being typed.
Strings candidates(const Strings& words) {
  Strings names;
  if (words.size() <= 1) {
    for (const Command& command : all_commands()) {
      if (!command.example.empty()) names.push_back(command.name);
    }
    return names;
  }
  const auto command = std::ranges::find(all_commands(), words[0], &Command::name);
  if (command == all_commands().end()) return {};
  const std::vector<Parameter>& parameters = command->parameters;
  if (words.back().starts_with('-')) {
    for (const Parameter& parameter : parameters) names.push_back(parameter.name());
    return names;
  }
  size_t arguments_given = 0;
  for (size_t i = 1; i + 1 < words.size(); ++i) {
    const auto option = std::ranges::find(parameters, words[i], &Parameter::name);
    if (option == parameters.end() || option->is_argument()) {
      ++arguments_given;
    } else if (!std::holds_alternative<bool*>(option->target) && ++i + 1 == words.size()) {
      return values_of(*option);
    }
  }
  return arguments_given == 0 && !parameters.empty() && parameters[0].is_argument() ? values_of(parameters[0])
                                                                                    : Strings{};
}

Exit run(const std::string& line) {
  Strings words = split_words(line);
  if (line.empty() || is_space(line.back())) words.emplace_back();
  const std::string typed = words.back();
  words.erase(words.begin());
  Page page;
  for (const std::string& candidate : candidates(words)) {
    if (candidate.starts_with(typed)) page.line({candidate});
  }
  page.print();
  return Exit::success;
}

}  // namespace

Command complete_command() {
  static std::string line;
  return {"complete",
          "Print the words that can finish a command line, for a shell",
          "",
          {{"LINE", "The line up to the cursor", &line}},
          [] { return run(line); }};
}

}  // namespace judge
