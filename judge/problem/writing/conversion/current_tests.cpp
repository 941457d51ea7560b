#include <algorithm>
#include <cmath>
#include <utility>
#include "judge/problem/writing/conversion/parts.hpp"
#include "judge/problem/writing/conversion/tests.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

// Only a pass-fail group may be required, so each other one gets such a twin, which is worth nothing.
std::vector<Part> with_gates(const std::vector<Part>& parts) {
  std::set<size_t> needed;
  for (const Part& part : parts) needed.insert(part.required.begin(), part.required.end());
  std::vector<Part> gated;
  std::vector<size_t> gates;  // by part: what those that require it must pass
  for (Part part : parts) {
    for (const size_t required : std::exchange(part.required, {})) part.required.insert(gates[required]);
    gated.push_back(part);
    if (needed.contains(gates.size()) && part.scoring != Part::Scoring::pass_fail)
      gated.push_back(
          {part.name + "-passed", part.group, Part::Scoring::pass_fail, 0, part.tests, part.required});
    gates.push_back(gated.size() - 1);
  }
  return gated;
}

YamlField max_score_field(std::optional<double> points) {
  if (points) return {"max_score", *points};
  return {"max_score", std::string("unbounded")};
}

class TestWriter {
 public:
  TestWriter(const Package& package, const ProgramWriter& programs, Dialect dialect, const fs::path& data)
      : package_(package), programs_(programs), dialect_(dialect), data_(data) {}

  void write() {
    write_part(samples_of(package_), "sample", {});
    const bool needs_no_more =
        dialect_ == Dialect::own && std::ranges::all_of(package_.tests, &TestCase::sample);
    if (needs_no_more) return;
    if (!package_.scored) return write_part(all_secret_tests(package_), "secret", {});

    const std::vector<Part> parts = with_gates(parts_of(package_));
    const int scale = scale_for_whole_points(parts);
    Strings folders;
    for (const Part& part : parts) folders.push_back(portable_name(part.name));
    folders = ordered_names(folders);
    std::optional<double> total = 0;
    for (size_t index = 0; const Part& part : parts) {
      constexpr const char* aggregations[] = {"pass-fail", "min", "sum"};
      const std::optional<double> points =
          part.points ? std::optional(std::round(*part.points * scale)) : std::nullopt;
      total = total && points ? std::optional(*total + *points) : std::nullopt;
      YamlFields settings{max_score_field(points),
                          {"score_aggregation", aggregations[static_cast<size_t>(part.scoring)]}};
      Strings required;
      for (const size_t earlier : part.required) required.push_back("secret/" + folders[earlier]);
      if (!required.empty()) settings.push_back({"require_pass", required});
      write_part(part, "secret/" + folders[index++], settings);
    }
    write_yaml(data_ / "secret/test_group.yaml", {max_score_field(total), {"score_aggregation", "sum"}});
  }

 private:
  YamlFields arguments_of(TestCase test, const Part& part) const {
    const bool is_twin = part.points == 0 && package_.groups[part.group].max_score != 0;
    if (part.name == "sample" || is_twin) test.max_score = 0;
    test.validator_args = programs_.input_arguments(test);
    test.checker_args = programs_.output_arguments(test, part.scoring == Part::Scoring::pass_fail, {});
    return argument_settings(test);
  }

  void write_part(const Part& part, const fs::path& folder, YamlFields settings) {
    if (part.tests.empty()) return;
    // What a test's own file does not set, it would take from its group's.
    const YamlFields first = arguments_of(*part.tests[0], part);
    const bool are_alike = std::ranges::all_of(
        part.tests, [&](const TestCase* test) { return arguments_of(*test, part) == first; });
    for (size_t index = 0;
         const std::string& name : file_names_of(part.tests, package_, dialect_ != Dialect::own)) {
      const TestCase& test = *part.tests[index++];
      const std::string stem = data_ / folder / name;
      copier_.copy(test.input, stem + ".in");
      copier_.copy(test.answer, stem + ".ans");
      if (!test.files.empty()) copy_files(scan_folder(test.files, OutsideLinks::leave_out), stem + ".files");
      if (!are_alike) write_yaml(stem + ".yaml", arguments_of(test, part));
    }
    if (are_alike) settings.append_range(first);
    write_yaml(data_ / folder / "test_group.yaml", settings);
  }

  const Package& package_;
  const ProgramWriter& programs_;
  Dialect dialect_;
  const fs::path& data_;
  TestCopier copier_;
};

}  // namespace

void write_current_tests(const Package& package, const ProgramWriter& programs, Dialect dialect,
                         const fs::path& data) {
  TestWriter(package, programs, dialect, data).write();
}

}  // namespace judge
