#include "judge/cli/shared_options.hpp"
#include "judge/report/contest/slips.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/service/contest/contest_address.hpp"
#include "judge/service/contest/contest_setup.hpp"
#include "judge/service/grade/roster.hpp"

namespace judge {
namespace {

struct Options {
  std::string folder;
  Strings problems;
  std::string roster;
  std::string name;
  std::string start;
  std::string length;
  std::string freeze;
  std::string rules;
  std::string address;
  bool lesson = false;
  bool json = false;
};

Duration span_of(const std::string& text, const char* flag) {
  if (const std::optional<Duration> span = parse_span(text)) return *span;
  throw InputError("{} takes hours and minutes, such as 1:30, not {}", flag, text);
}

Timetable timetable_of(const Options& options) {
  Timetable times;
  if (options.start == "now" || (options.lesson && options.start.empty())) {
    times.start = std::chrono::floor<std::chrono::seconds>(time_now());
  } else if (!options.start.empty()) {
    times.start = parse_instant(options.start);
    if (!times.start)
      throw InputError("--start takes now, or a time such as 2027-03-01T09:00, not {}", options.start);
  }
  if (!options.length.empty() || !options.lesson)
    times.length = span_of(options.length.empty() ? "5:00" : options.length, "--length");
  if (!options.freeze.empty()) times.freeze = span_of(options.freeze, "--freeze");
  if (times.freeze > times.length.value_or(Duration{}))
    throw InputError("--freeze cannot be longer than --length");
  return times;
}

Exit run(const Options& options) {
  if (options.roster.empty()) throw InputError("pass --roster with a CSV file that has a name in each row");
  if (!options.rules.empty() && options.rules != "icpc" && options.rules != "ioi")
    throw InputError("--rules must be icpc or ioi, not {}", options.rules);
  const bool by_points = options.rules.empty() ? options.lesson : options.rules == "ioi";
  ContestDraft draft{options.name,
                     timetable_of(options),
                     by_points ? Contest::Rules::ioi : Contest::Rules::icpc,
                     options.lesson,
                     {},
                     {}};
  for (const std::string& problem : options.problems)
    draft.problems.push_back(OverrideOptions().find(problem));
  for (const Roster::Row& row : read_roster(options.roster).rows) draft.people.push_back(row.name);
  const std::string address = options.address.empty() ? ContestAddress().url() : options.address;
  const std::vector<NewAccount> accounts =
      create_contest(options.folder, draft, std::bind_front(password_slips, address));

  const fs::path slips = fs::path(options.folder) / slips_file;
  Json json{{"path", fs::absolute(options.folder).native()}, {"slips", fs::absolute(slips).native()}};
  for (const NewAccount& account : accounts)
    json["accounts"].push_back(
        {{"name", account.name}, {"username", account.username}, {"password", account.password}});
  Page page;
  page.line({fmt::format("Created {}, with {} and {}", options.folder,
                         plural(draft.problems.size(), "problem"), plural(draft.people.size(), "team"))});
  page.line({"Print and cut up the passwords in " + slips.string()});
  page.line({fmt::format("The jury logs in as {}, with the password {}", accounts[0].username,
                         accounts[0].password)});
  page.line({"Serve it with: judge serve --contest " + options.folder});
  print_raw(options.json ? dump(json) : page.text());
  return Exit::success;
}

}  // namespace

Command contest_command() {
  static Options options;
  return {
      "contest",
      "Set up a contest or a lesson from some problems and a roster",
      "judge contest spring spartakiad four-suits --roster class.csv --length 2:00",
      {{"FOLDER", "The new contest's folder", &options.folder},
       {"PROBLEM...", "Their ids or paths, in order", &options.problems},
       {"--roster CSV", "The people or teams, one in each row", &options.roster},
       {"--name NAME", "That of the folder by default", &options.name},
       {"--start TIME", "now, or a time such as 2027-03-01T09:00; by default the jury starts it",
        &options.start},
       {"--length H:MM", "5:00 by default", &options.length},
       {"--freeze H:MM", "How long before the end the scoreboard freezes", &options.freeze},
       {"--rules RULES", "icpc (the default) or ioi", &options.rules},
       {"--lesson", "It starts now and has no end, gives full feedback, and counts points", &options.lesson},
       {"--address URL", "For the slips, if not this machine's usual one", &options.address},
       json_flag(options.json)},
      [] { return run(options); }};
}

}  // namespace judge
