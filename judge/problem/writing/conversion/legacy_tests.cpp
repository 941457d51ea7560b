#include <algorithm>
#include "judge/os/files.hpp"
#include "judge/problem/writing/conversion/parts.hpp"
#include "judge/problem/writing/conversion/tests.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

// Each key is written, since a folder would inherit the others.
YamlFields grading(std::string_view flags, bool goes_on, std::optional<double> points, double each_test) {
  return {{"on_reject", goes_on ? "continue" : "break"},
          {"grader_flags", std::string(flags)},
          {"accept_score", each_test},
          {"range", range_up_to(points)}};
}

constexpr std::string_view adds_up = "sum accept_if_any_accepted";

// Tests that go into one folder.
struct Batch {
  struct Member {
    const TestCase* test;
    Strings output_flags;
    Strings input_flags;
  };

  fs::path folder;
  YamlFields settings;
  std::vector<Member> members = {};
};

class TestWriter {
 public:
  TestWriter(const Package& package, const ProgramWriter& programs, Dialect dialect, const fs::path& data)
      : package_(package), programs_(programs), dialect_(dialect), data_(data) {}

  Strings write() {
    if (package_.scored && dialect_ == Dialect::legacy) {
      plan_scored();
    } else {
      plan(samples_of(package_), "sample", {}, 0);
      plan(all_secret_tests(package_), "secret", {}, 0);
    }
    std::set<Strings> flags;
    for (const Batch& batch : batches_) {
      for (const Batch::Member& member : batch.members) flags.insert(member.output_flags);
    }
    for (const Batch& batch : batches_) write_batch(batch, flags.size() > 1);
    return flags.size() == 1 ? *flags.begin() : Strings();
  }

 private:
  void plan_scored() {
    const std::vector<Part> parts = parts_of(package_);
    Strings folders;
    std::optional<double> total = 0;
    for (const Part& part : parts) {
      folders.push_back(portable_name(part.name));
      total = total && part.points ? std::optional(*total + *part.points) : std::nullopt;
    }
    folders = ordered_names(folders);
    batches_.push_back({"", grading("sum ignore_sample", true, total, 0)});
    batches_.push_back({"secret", grading(adds_up, true, total, 0)});
    plan(samples_of(package_), "sample", grading("min", true, 0, 0), 0);
    for (size_t index = 0; const Part& part : parts) {
      fs::path folder = "secret" / fs::path(folders[index++]);
      // The format has no dependencies, so the tests that are needed come first, and are worth nothing.
      if (!part.required.empty()) {
        Part needed{"needed"};
        for (const size_t earlier : part.required)
          std::ranges::copy(parts[earlier].tests, std::back_inserter(needed.tests));
        batches_.push_back({folder, grading("sum", false, part.points, 0)});
        plan(needed, folder / "needed", grading("min", false, 0, 0), 0);
        folder /= "own";
      }
      const bool is_sum = part.scoring == Part::Scoring::sum;
      const double each_test =
          part.points.value_or(0) / (is_sum ? static_cast<double>(part.tests.size()) : 1);
      plan(part, folder, grading(is_sum ? adds_up : "min", is_sum, part.points, each_test), each_test);
    }
  }

  void plan(const Part& part, const fs::path& folder, YamlFields settings, double each_test) {
    if (part.tests.empty()) return;
    Batch& batch = batches_.emplace_back(Batch{folder, std::move(settings)});
    for (const TestCase* test : part.tests) {
      TestCase judged = *test;
      if (dialect_ == Dialect::legacy && part.points == 0) judged.max_score = 0;
      const std::map<std::string, Strings> by_validator =
          dialect_ == Dialect::legacy ? programs_.input_arguments(*test) : std::map<std::string, Strings>();
      const bool is_for_all =
          by_validator.contains("") || (by_validator.size() == 1 && package_.validators.size() == 1);
      batch.members.push_back(
          {test, programs_.output_arguments(judged, part.scoring == Part::Scoring::pass_fail, each_test),
           is_for_all ? by_validator.begin()->second : Strings()});
    }
  }

  // Only a folder can have flags, so each run of tests with the same ones gets its own.
  void write_batch(const Batch& batch, bool with_output_flags) {
    const auto flags_of = [&](const Batch::Member& member) {
      YamlFields flags;
      if (with_output_flags && !member.output_flags.empty())
        flags.push_back({"output_validator_flags", join(member.output_flags, " ")});
      if (!member.input_flags.empty())
        flags.push_back({"input_validator_flags", join(member.input_flags, " ")});
      return flags;
    };
    std::vector<const TestCase*> tests;
    std::vector<YamlFields> flags;
    for (const Batch::Member& member : batch.members) {
      tests.push_back(member.test);
      flags.push_back(flags_of(member));
    }
    // The samples must lie in their folder itself.
    const bool are_alike =
        batch.folder == "sample" || std::ranges::adjacent_find(flags, std::not_equal_to{}) == flags.end();
    const Strings names = file_names_of(tests, package_, true);
    fs::path folder = data_ / batch.folder;
    make_folders(folder);
    YamlFields settings = batch.settings;
    if (are_alike && !flags.empty()) settings.insert(settings.end(), flags[0].begin(), flags[0].end());
    write_yaml(folder / "testdata.yaml", settings);
    for (size_t index = 0; index < tests.size(); ++index) {
      const std::string& name = names[index];
      if (!are_alike && (index == 0 || flags[index] != flags[index - 1])) {
        make_folders(folder = data_ / batch.folder / ("from-" + name));
        write_yaml(folder / "testdata.yaml", flags[index]);
      }
      copier_.copy(tests[index]->input, folder / (name + ".in"));
      copier_.copy(tests[index]->answer, folder / (name + ".ans"));
    }
  }

  const Package& package_;
  const ProgramWriter& programs_;
  Dialect dialect_;
  const fs::path& data_;
  std::vector<Batch> batches_;
  TestCopier copier_;
};

}  // namespace

Strings write_legacy_tests(const Package& package, const ProgramWriter& programs, Dialect dialect,
                           const fs::path& data) {
  return TestWriter(package, programs, dialect, data).write();
}

}  // namespace judge
