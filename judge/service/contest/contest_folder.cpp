#include "judge/service/contest/contest_folder.hpp"

#include "judge/compile/build.hpp"
#include "judge/compile/language.hpp"
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/files.hpp"
#include "judge/os/folding.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/service/contest/contest_files.hpp"

namespace judge {
namespace {

constexpr size_t most_accounts = 5000;
constexpr size_t most_problems = 200;

ProblemRef find_contest_problem(const fs::path& folder, const Yaml& field) {
  const std::string id = id_in(field);
  for (const std::string& name : {id + "/" + id + ".zip", id, id + ".zip"}) {
    if (fs::exists(folder / "problems" / name))
      return {.id = id, .location = fs::canonical(folder / "problems" / name)};
  }
  if (!std::ranges::contains(problem_ids(), id))
    field.fail(fmt::format("there is no folder problems/{0}, and no bundled or imported problem {0}", id));
  return {.id = id};
}

ContestProblem read_problem(const fs::path& folder, const Yaml& listed, const Contest& contest) {
  if (!listed.is_map() || !listed.either("id", "short-name")) listed.fail("expected a problem with an id");
  ProblemRef ref = find_contest_problem(folder, listed.either("id", "short-name"));
  if (listed["time_limit"]) ref.overrides.time = time_in_seconds(listed["time_limit"]);
  if (listed["memory_limit"]) ref.overrides.memory = size_in_mib(listed["memory_limit"]);
  if (listed["output_limit"]) ref.overrides.output = size_in_mib(listed["output_limit"]);
  auto package = std::make_shared<const Package>(load_package(ref));
  if (package->objective == Objective::minimum && contest.rules == Contest::Rules::ioi)
    listed.unsupported("a problem whose score is to be minimised");
  ContestProblem problem{ref.id, listed.either("label", "letter").text(usual_label(contest.problems.size())),
                         listed["name"].text(package->title()), listed["color"].text(), listed["rgb"].text()};
  const bool is_rgb = problem.rgb.starts_with('#') && (problem.rgb.size() == 4 || problem.rgb.size() == 7) &&
                      lowercase(problem.rgb).find_first_not_of("0123456789abcdef", 1) == std::string::npos;
  if (!problem.rgb.empty() && !is_rgb) listed["rgb"].fail("expected a colour such as '#00f', in quotes");
  if (with_id(contest.problems, problem.id) != nullptr ||
      std::ranges::contains(contest.problems, problem.label, &ContestProblem::label))
    listed.fail("another problem has the same id or label");
  const TimeLimit limit =
      package->timing.derived ? DerivedLimit(*package).read() : TimeLimit{package->limits.time};
  if (!limit.is_provisional) problem.time_limit = limit.time;
  problem.package = std::move(package);
  return problem;
}

void read_problems(const Folder& top, Contest& contest) {
  const Yaml file = read_yaml(required_file(top, "problems"));
  std::vector<const Yaml*> listed;
  for (const Yaml& item : (file.is_map() ? file["problems"] : file).items()) listed.push_back(&item);
  if (listed.empty() || listed.size() > most_problems)
    file.fail(fmt::format("expected a list of 1 to {} problems", most_problems));
  std::ranges::stable_sort(listed, {}, [](const Yaml* item) {
    return item->is_map() && (*item)["ordinal"] ? (*item)["ordinal"].number() : 1e9;
  });
  for (const Yaml* item : listed) contest.problems.push_back(read_problem(top.path, *item, contest));
}

Visitor read_account(const Yaml& listed) {
  if (!listed.is_map()) listed.fail("expected an account with a username");
  Visitor account{.username = listed.either("username", "id").text(),
                  .type = lowercase(listed["type"].text("team"))};
  if (account.username.empty() || account.username.contains(':') || account.username.size() > 100)
    listed.fail("expected a username of up to 100 bytes, with no colon");
  using Role = Visitor::Role;
  account.role = choice_in<Role>(listed["type"], {{"team", Role::contestant},
                                                  {"judge", Role::jury},
                                                  {"admin", Role::jury},
                                                  {"analyst", Role::spectator},
                                                  {"staff", Role::spectator}});
  account.name = listed["name"].text(account.username);
  account.id = listed["id"].text(account.username);
  if (!is_contest_id(account.id)) account.id = Hash().add(account.username).hex().substr(0, 12);
  if (account.role != Role::contestant) return account;
  account.team = listed["team_id"].text(listed["id"].text(account.username));
  if (!is_contest_id(account.team))
    listed.fail("expected a team_id of up to 36 Latin letters, digits, - and _");
  return account;
}

void read_people(const Folder& top, ContestFolder& read) {
  Contest& contest = read.contest;
  std::map<std::string, Team> teams;
  if (const std::optional<fs::path> file = file_of(top, "teams")) {
    for (const Yaml list = read_yaml(*file); const Yaml& team : list.items()) {
      if (!team["id"]) team.fail("expected a team with an id");
      const std::string id = id_in(team["id"]);
      teams[id] = {id, team.either("display_name", "name").text(id), team["hidden"].flag()};
    }
  }
  const fs::path file = required_file(top, "accounts");
  const std::string stamp = file_stamp(file);
  const Yaml list = read_yaml(file);
  if (is_settled(stamp) && stamp == file_stamp(file)) read.accounts_stamp = stamp;
  if (list.items().size() > most_accounts)
    list.fail(fmt::format("there may be at most {} accounts", most_accounts));
  for (const Yaml& listed : list.items()) {
    const Visitor account = read_account(listed);
    if (!contest.accounts.emplace(account.username, account).second)
      listed.fail("another account has the username " + account.username);
    read.passwords[account.username] = listed["password"].text();
    if (!account.team.empty()) teams.try_emplace(account.team, account.team, account.name);
    if (listed["ip"])
      read.warnings.push_back(fmt::format("{}: the ip of {} is not used", file.string(), account.username));
  }
  std::multimap<std::string, const Team*, decltype(&natural_less)> by_name(natural_less);
  for (const auto& [id, team] : teams) by_name.emplace(folded(team.name), &team);
  for (const auto& [name, team] : by_name) {
    contest.teams.push_back(*team);
    if (!team->hidden) contest.public_teams.insert(team->id);
  }
}

void list_languages(Contest& contest) {
  std::set<std::string> codes;
  for (const Language& language : languages()) {
    const bool is_first = codes.insert(language.icpc).second && is_contest_id(language.icpc);
    if (!missing_toolchain(language))
      contest.languages.push_back(
          {is_first ? language.icpc : language.id, language.id, language.name, language.extensions});
  }
  if (std::ranges::any_of(contest.problems,
                          [](const ContestProblem& each) { return each.package->task->takes_outputs; }))
    contest.languages.push_back(
        {Source::outputs_label, Source::outputs_label, "Output files", {"out", "zip"}});
}

}  // namespace

std::string usual_label(size_t index) {
  return index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
}

bool is_contest_id(std::string_view text) {
  const auto is_fit = [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-' || c == '.';
  };
  return !text.empty() && text.size() <= 36 && text[0] != '-' && text[0] != '.' && text.back() != '.' &&
         std::ranges::all_of(text, is_fit);
}

ContestFolder read_contest_folder(const fs::path& folder) {
  const Folder top = scan_contest(folder);
  ContestFolder read;
  read_rules(read_yaml(required_file(top, "contest")), read);
  read_problems(top, read.contest);
  read_people(top, read);
  list_languages(read.contest);
  return read;
}

std::string contest_folder_stamp(const fs::path& folder) {
  std::string stamp;
  const Folder top = scan_contest(folder);
  for (const char* stem : {"contest", "problems", "accounts", "teams"})
    stamp += file_stamp(file_of(top, stem).value_or("")) + "\n";
  return stamp;
}

}  // namespace judge
