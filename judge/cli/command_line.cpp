#include <CLI/CLI.hpp>

#include "judge/cli/command.hpp"
#include "judge/model/error.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

void add_parameter(CLI::App& app, const Parameter& parameter) {
  const std::string name = parameter.name();
  const auto add = [&]<class Value>(Value* target) {
    if constexpr (std::is_same_v<Value, bool>) {
      return app.add_flag(name, *target, parameter.help);
    } else if constexpr (std::is_same_v<Value, std::optional<double>>) {
      return app.add_option_function<double>(
          name, [target](const double& value) { *target = value; }, parameter.help);
    } else {
      return app.add_option(name, *target, parameter.help);
    }
  };
  CLI::Option* option = std::visit(add, parameter.target);
  option->type_name(parameter.is_argument() ? "" : std::string(trim(parameter.form.substr(name.size()))));
  if (!parameter.is_argument() && std::holds_alternative<Strings*>(parameter.target))
    option->allow_extra_args(false);
  option->required(parameter.is_argument() && !parameter.form.starts_with('['));
}

void refuse_unknown_command(const std::string& word) {
  Strings names;
  for (const Command& command : all_commands()) {
    if (command.name == word) return;
    if (!command.example.empty()) names.push_back(command.name);
  }
  const auto meant = nearest(word, names);
  throw InputError("there is no command \"{}\"; {}", word,
                   meant ? "did you mean " + *meant + "?" : "see judge --help");
}

}  // namespace

std::string Parameter::name() const {
  const size_t start = form.starts_with('[') ? 1 : 0;
  return form.substr(start, form.find_first_of(" .]") - start);
}

Exit run_command_line(int argc, char** argv) {
  CLI::App app("A local online judge: it compiles, runs, checks and records.", "judge");
  app.set_version_flag("--version", "judge " JUDGE_VERSION);
  app.require_subcommand(0, 1);
  app.get_formatter()->column_width(26);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  app.get_formatter()->label("REQUIRED", "");
  app.footer("Start with: judge problems\nHelp and an example for a command: judge COMMAND --help");
  const bool names_a_command = argc > 1 && argv[1][0] != '-';
  if (names_a_command) refuse_unknown_command(argv[1]);

  const Command* chosen = nullptr;
  for (const Command& command : all_commands()) {
    if (names_a_command && command.name != argv[1]) continue;
    CLI::App* parser = app.add_subcommand(command.name, command.summary);
    parser->group(command.example.empty() ? "" : "Commands")->footer("Example:\n  " + command.example);
    parser->callback([&] { chosen = &command; });
    for (const Parameter& parameter : command.parameters) add_parameter(*parser, parameter);
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version);
    return Exit::success;
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; see judge {}--help", error.what(),
                     names_a_command ? std::string(argv[1]) + " " : "");
  }
  if (chosen != nullptr) return chosen->run();
  print_raw(app.help(), 2);
  return Exit::bad_input;
}

}  // namespace judge
