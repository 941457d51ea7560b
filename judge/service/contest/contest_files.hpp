#pragma once

#include "judge/model/error.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/service/contest/contest_folder.hpp"

namespace judge {

// For the code that reads and writes a contest's files. Each of these throws InputError.

Folder scan_contest(const fs::path& folder);
std::optional<fs::path> file_of(const Folder& top, const std::string& stem);  // in YAML or JSON
fs::path required_file(const Folder& top, const std::string& stem);
Yaml read_yaml(const fs::path& file);
Yaml read_yaml(const fs::path& file, const std::string& text);
std::string id_in(const Yaml& field, const std::string& fallback = "");

void read_rules(const Yaml& settings, ContestFolder& read);  // those of contest.yaml

// The first is the default.
template <class Value>
Value choice_in(const Yaml& field, const std::vector<std::pair<std::string, Value>>& choices) {
  Strings names;
  for (const auto& [name, value] : choices) {
    if (!field || lowercase(field.text()) == name) return value;
    names.push_back(name);
  }
  field.fail(fmt::format("expected one of {}, not \"{}\"", join(names, ", "), field.text()));
}

}  // namespace judge
