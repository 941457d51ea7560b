#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "judge/model/text.hpp"

namespace judge {

enum class Exit { success, not_accepted, bad_input, judge_failed };

// A flag ("--all"), an option ("--jobs N") or an argument ("PROBLEM", "[ANSWER]", "FILE...").
struct Parameter {
  std::string form;
  std::string help;
  std::variant<bool*, std::string*, std::int64_t*, std::optional<double>*, Strings*> target;

  bool is_argument() const { return !form.starts_with('-'); }
  std::string name() const;  // "--jobs", "ANSWER"
};

// A command as plain data, from which the parser, the man page and the completion are all made.
struct Command {
  std::string name;
  std::string summary;
  std::string example;  // a command without one is left out of the help
  std::vector<Parameter> parameters;
  std::function<Exit()> run;

  Command& with(const std::vector<Parameter>& more) {
    parameters.append_range(more);
    return *this;
  }
};

const std::vector<Command>& all_commands();

// Parses the arguments and runs the command that they name.
Exit run_command_line(int argc, char** argv);

}  // namespace judge
