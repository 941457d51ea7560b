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

// A test that subtasks share stays one file, so that it still runs once.
class TestCopier {
 public:
  void copy(const fs::path& file, const fs::path& target);

 private:
  std::map<std::string, fs::path> first_copies_;
};

// Adds the user's tests to a copy of an ICPC package, at the worth that they have here.
void write_added_tests(const Package& package, const fs::path& destination);

// Adds the files that the package leaves to its generators to a copy of it.
void write_generated_tests(const Package& package, const fs::path& destination);

// Whether the group becomes a pass-fail one, in which no test earns a part of its points.
bool is_all_or_nothing(const Group& group);

// The fields of a test_group.yaml that score as the group does, and that give a test's arguments.
YamlFields scoring_settings(const Group& group);
YamlFields argument_settings(const TestCase& test);
std::string range_up_to(std::optional<double> score);  // as a testdata.yaml has it

// The same seed gives the same UUID.
std::string make_uuid(const std::string& seed);

}  // namespace judge
