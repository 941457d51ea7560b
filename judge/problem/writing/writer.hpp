#pragma once

#include <string>

#include "judge/model/package.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/problem/writing/yaml_writer.hpp"

namespace judge {

// Where added tests go in an exported package. The name makes them come last.
constexpr const char* added_tests_folder = "data/secret/zz-added";

// Each link is replaced by its target.
void copy_files(const Folder& tree, const fs::path& target);
void copy_file_to(const fs::path& file, const fs::path& target);

// Adds the user's tests to a copy of an ICPC package, at the worth that they have here.
void write_added_tests(const Package& package, const fs::path& destination);

// Writes a Polygon package or a plain folder, with its added tests, in the 2025-09 format.
void convert_to_icpc(const Package& package, const fs::path& destination);

// How the converted package would score otherwise, in a sentence each.
Strings lost_in_conversion(const Package& package);

// Whether the group becomes a pass-fail one, in which no test earns a part of its points.
bool is_all_or_nothing(const Group& group);

// The fields of a test_group.yaml that score as the group does, and that give a test's arguments.
YamlFields scoring_settings(const Group& group);
YamlFields argument_settings(const TestCase& test);

// The same seed gives the same UUID.
std::string make_uuid(const std::string& seed);

}  // namespace judge
