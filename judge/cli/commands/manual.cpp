#include <fmt/core.h>

#include "judge/cli/command.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

constexpr std::string_view opening = R"(.TH JUDGE 1 "" "judge {}" "User Commands"
.SH NAME
judge \- a local online judge
.SH SYNOPSIS
.B judge
.IR COMMAND " [" ARGUMENTS ]
.SH DESCRIPTION
.B judge
compiles a solution, runs it confined under time and memory limits, checks its output and records the verdict.
Results go to standard output; progress and errors go to standard error.
.SH COMMANDS
)";

constexpr std::string_view closing = R"(.SH EXIT STATUS
.IP 0
Success, or accepted with the full score.
.IP 1
Judged and not accepted; or verify or stress found a fault.
.IP 2
Bad usage or bad input.
.IP 3
The judge itself failed.
.SH ENVIRONMENT
.IP JUDGE_HOME
The database, added tests and imported problems. By default ~/.local/share/judge.
.IP JUDGE_CACHE
All that can be deleted at any time. By default ~/.cache/judge.
.IP JUDGE_CACHE_MIB
The cache's size cap. By default 2048.
.IP JUDGE_BACKGROUND
If 0, no header is precompiled in the background.
.IP NO_COLOR
If set, no colour is used.
.SH SEE ALSO
The manual in share/doc/judge.
)";

std::string roff(std::string_view text) {
  return "\\&" + replace_all(replace_all(text, "\\", "\\e"), "-", "\\-");
}

Exit run() {
  std::string page = fmt::format(opening, JUDGE_VERSION);
  for (const Command& command : all_commands()) {
    if (command.example.empty()) continue;
    std::string usage = "judge " + command.name;
    std::string details;
    for (const Parameter& parameter : command.parameters) {
      if (parameter.is_argument()) usage += " " + parameter.form;
      details += fmt::format(".TP\n.B {}\n{}.\n", roff(parameter.form), roff(parameter.help));
    }
    page += fmt::format(".SS {}\n{}.\n{}.PP\nExample:\n.B {}\n", roff(usage), roff(command.summary), details,
                        roff(command.example));
  }
  print_raw(page.append(closing));
  return Exit::success;
}

}  // namespace

Command manual_command() { return {"manual", "Print the man page", "", {}, run}; }

}  // namespace judge
