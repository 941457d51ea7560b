#include "judge/problem/reading/domjudge.hpp"

#include "judge/model/error.hpp"
#include "judge/problem/reading/yaml.hpp"

namespace judge {
namespace {

void take_time_limit(std::string_view text, const std::string& place, Problem& problem) {
  const std::optional<double> seconds = parse_number(trim(text));
  const bool is_valid = seconds && *seconds >= 0.001 && *seconds <= 86'400;
  if (problem.limits.time == Duration{}) {
    if (!is_valid) throw InputError("{}: expected a positive number of seconds", place);
    problem.limits.time = from_seconds(*seconds);
  } else if (!is_valid || from_seconds(*seconds) != problem.limits.time) {
    problem.warnings.push_back(fmt::format("{} gives a time limit of {} s, but the one that applies is {}",
                                           place, shorten(trim(text), 20), format_time(problem.limits.time)));
  }
}

void read_ini(const fs::path& file, Problem& problem) {
  const std::string text = read_settings(file);
  for (const std::string_view line : split_lines(text)) {
    const size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string key = lowercase(trim(line.substr(0, equals)));
    std::string_view value = trim(line.substr(equals + 1));
    if (value.size() >= 2 && (value[0] == '"' || value[0] == '\'')) value = value.substr(1, value.size() - 2);
    if (key == "name" && problem.titles.empty()) problem.titles["en"] = value;
    if (key == "timelimit") take_time_limit(value, file.string() + ": timelimit", problem);
    if ((key == "special_compare" || key == "special_run") && !value.empty() && !problem.checker &&
        !problem.interactor) {
      throw InputError("{}: {} names a program on a DOMjudge server; put its source in the package",
                       file.string(), key);
    }
  }
}

}  // namespace

void read_domjudge_files(const Folder& package, Problem& problem) {
  if (const std::optional<fs::path> file = package.find(".timelimit")) {
    refuse_link_outside(*file, package.path);
    take_time_limit(read_settings(*file), *file, problem);
  }
  if (const std::optional<fs::path> file = package.find("domjudge-problem.ini")) {
    refuse_link_outside(*file, package.path);
    read_ini(*file, problem);
  }
}

}  // namespace judge
