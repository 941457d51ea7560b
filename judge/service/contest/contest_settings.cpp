#include <nlohmann/json.hpp>

#include "judge/os/files.hpp"
#include "judge/problem/writing/yaml_writer.hpp"
#include "judge/service/contest/contest_files.hpp"

namespace judge {
namespace {

// Each key's spelling in older versions of the format.
const std::map<std::string, std::string> older_keys{
    {"id", "short-name"},
    {"start_time", "start-time"},
    {"scoreboard_freeze_duration", "scoreboard-freeze-length"},
    {"penalty_time", "penalty-time"}};

std::optional<Instant> instant_in(const Yaml& field) {
  const std::optional<Instant> time = parse_instant(field.text());
  if (field && !time)
    field.fail(fmt::format("expected a time such as 2027-03-01T09:00:00+01, not \"{}\"", field.text()));
  return time;
}

std::optional<Duration> span_in(const Yaml& field) {
  const std::optional<Duration> span = parse_span(field.text());
  if (field && !span)
    field.fail(fmt::format("expected hours and minutes, such as 5:00:00, not \"{}\"", field.text()));
  return span;
}

using Values = std::map<std::string, std::string>;

std::string changed_json(const std::string& before, const Values& values) {
  auto settings = nlohmann::ordered_json::parse(before);
  for (const auto& [key, value] : values) {
    settings[key] = value;
    if (value.empty()) settings.erase(key);
  }
  return settings.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

std::string changed_yaml(const std::string& before, Values values) {
  std::string text;
  const auto write = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) text += yaml_text({{key, value}});
  };
  for (const std::string_view line : split_lines(before)) {
    std::string key(line.substr(0, line.find(':')));
    for (const auto& [current, older] : older_keys) key = key == older ? current : key;
    if (const auto changed = values.extract(key)) {
      write(key, changed.mapped());
    } else if (line != "...") {
      text.append(line) += '\n';
    }
  }
  for (const auto& [key, value] : values) write(key, value);
  return text;
}

}  // namespace

void read_rules(const Yaml& settings, ContestFolder& read) {
  using Late = Timetable::Late;
  if (!settings.is_map()) settings.fail("expected keys and values");
  const auto field = [&](const std::string& key) -> const Yaml& {
    return settings.either(key, older_keys.at(key));
  };
  Contest& contest = read.contest;
  contest.id = id_in(field("id"), "contest");
  contest.name = settings["name"].text(settings["formal_name"].text(contest.id));
  contest.formal_name = settings["formal_name"].text(contest.name);
  contest.timetable = {
      instant_in(field("start_time")), span_in(settings["duration"]),
      span_in(field("scoreboard_freeze_duration")).value_or(Duration{}),
      instant_in(settings["scoreboard_thaw_time"]),
      choice_in<Late>(settings["late_submissions"],
                      {{"practice", Late::practice}, {"count", Late::count}, {"refuse", Late::refuse}})};
  if (contest.timetable.freeze > contest.timetable.length.value_or(Duration{}))
    field("scoreboard_freeze_duration").fail("the freeze cannot be longer than the duration");
  contest.rules = choice_in<Contest::Rules>(
      settings["scoreboard_type"], {{"pass-fail", Contest::Rules::icpc}, {"score", Contest::Rules::ioi}});
  if (const Yaml& penalty = field("penalty_time")) {
    contest.penalty = penalty.text().contains(':') ? std::chrono::floor<Minutes>(*span_in(penalty))
                                                   : Minutes(static_cast<int>(penalty.number_in(0, 1e6)));
  }
  contest.feedback = choice_in<Viewer>(
      settings["feedback"],
      {{"verdict", Viewer::entrant}, {"tests", Viewer::contestant}, {"full", Viewer::pupil}});
  if (const Yaml& rate = settings["submissions_per_minute"])
    contest.submissions_per_minute = static_cast<int>(rate.number_in(1, 1e6));
  read.warnings.append_range(
      settings.unknown_keys("id name formal_name start_time duration scoreboard_freeze_duration "
                            "scoreboard_thaw_time scoreboard_type "
                            "penalty_time late_submissions feedback submissions_per_minute banner logo "
                            "location countdown_pause_time "
                            "short-name start-time scoreboard-freeze-length penalty-time"));
}

void change_contest_settings(const fs::path& folder, const std::map<std::string, std::string>& values) {
  const fs::path file = required_file(scan_contest(folder), "contest");
  const std::string before = read_settings(file);
  const std::string text =
      nlohmann::json::accept(before) ? changed_json(before, values) : changed_yaml(before, values);
  const Yaml settings = read_yaml(file.filename(), text);
  for (const auto& [key, value] : values) {
    if (settings[key].text() != value)
      throw InputError("{} is laid out so that {} can be changed only by hand", file.filename().string(),
                       key);
  }
  ContestFolder trial;
  read_rules(settings, trial);
  replace_file(fs::canonical(file), text);
}

}  // namespace judge
