#pragma once

#include "judge/os/yaml.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// A file in YAML, JSON or TOML, as its name says. Absent if the folder has no such file.
Yaml read_tree(const Folder& folder, const std::string& name);

// Whatever reads as a number, true or false becomes one.
std::string to_json(const Yaml& value);

std::string plain_file_name(const Yaml& field, const std::string& fallback = "");  // which may be empty
Duration time_in_seconds(const Yaml& field);
Bytes size_in_mib(const Yaml& field);

}  // namespace judge
