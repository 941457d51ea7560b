#include "judge/problem/reading/domjudge.hpp"

#include "judge/model/error.hpp"
#include "judge/os/yaml.hpp"

namespace judge {
namespace {

void take_time_limit(std::string_view text, const std::string& place, Package& package) {
  const std::optional<double> seconds = parse_number(trim(text));
  const bool is_valid = seconds && *seconds >= 0.001 && *seconds <= 86'400;
  if (package.limits.time == Duration{}) {
    if (!is_valid) throw InputError("{}: expected a positive number of seconds", place);
    package.limits.time = from_seconds(*seconds);
  } else if (!is_valid || from_seconds(*seconds) != package.limits.time) {
    package.warnings.push_back(fmt::format("{} gives a time limit of {} s, but the one that applies is {}",
                                           place, shorten(trim(text), 20), format_time(package.limits.time)));
  }
}

void read_ini(const fs::path& file, Package& package) {
  const std::string text = read_settings(file);
  for (const std::string_view line : split_lines(text)) {
    const size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    const std::string key = lowercase(trim(line.substr(0, equals)));
    std::string_view value = trim(line.substr(equals + 1));
    if (value.size() >= 2 && (value[0] == '"' || value[0] == '\'')) value = value.substr(1, value.size() - 2);
    if (key == "name" && package.titles.empty()) package.titles["en"] = value;
    if (key == "timelimit") take_time_limit(value, file.string() + ": timelimit", package);
    if ((key == "special_compare" || key == "special_run") && !value.empty() && !package.checker &&
        !package.interactor) {
      throw InputError("{}: {} names a program on a DOMjudge server; put its source in the package",
                       file.string(), key);
    }
  }
}

}  // namespace

void read_domjudge_files(const Folder& tree, Package& package) {
  if (const std::optional<fs::path> file = tree.find(".timelimit")) {
    refuse_link_outside(*file, tree.path);
    take_time_limit(read_settings(*file), *file, package);
  }
  if (const std::optional<fs::path> file = tree.find("domjudge-problem.ini")) {
    refuse_link_outside(*file, tree.path);
    read_ini(*file, package);
  }
}

}  // namespace judge
