#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/score_rule.hpp"
#include "judge/model/text.hpp"
#include "judge/model/units.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

namespace fs = std::filesystem;

struct TaskType;
class TimeLimitSearch;

// Of a solution on one test.
struct Limits {
  Duration time = {};
  Bytes memory = 2048 * MiB;
  Bytes output = 8 * MiB;
};

struct OtherLimits {
  Bytes source = 1 * MiB;
  Duration compile_time = 30s;
  Bytes compile_memory = 2048 * MiB;
  Duration checker_time = 15s;
  Bytes checker_memory = 2048 * MiB;
};

// How a checker, interactor or validator is called, and what its exit status means.
enum class Protocol { icpc, testlib };

// A program in a package. Its files are read only when it is built.
struct PackageProgram {
  std::string name;
  std::map<std::string, fs::path> files;  // the name that the compiler sees, and where the file is
  Protocol protocol = Protocol::icpc;
  std::string language = {};
  std::string entry = {};
};

struct TestCase {
  std::string name;  // "secret/03-large"
  fs::path input;
  fs::path answer;
  size_t group = 0;  // index in Problem::groups
  bool sample = false;
  bool added = false;
  std::optional<double> max_score = 0;       // unbounded if absent
  Strings args = {};                         // for the submission
  Strings checker_args = {};                 // for the checker, or the built-in comparer's flags
  fs::path files = {};                       // a folder to copy into the submission's working folder
  std::optional<double> default_score = {};  // when the checker gives none; max_score if absent
  Strings testlib_args = {};                 // tell a testlib checker the test's testset and group
  std::map<std::string, Strings> validator_args = {};  // by validator's name; "" is for all of them

  std::string file_stem = {};  // what the user's files for it are called: "03-large", or "a/1" beside a "b/1"
  std::string digest = {};     // of its files, in an output-only problem

  std::optional<std::string> jury_points =
      {};  // from the interactor, where nothing else says what is best; empty if it gave none
  std::optional<size_t> twins = {};  // the same for tests that are one, listed in several groups

  std::string output_name() const { return file_stem + ".out"; }
};

// A node of the tree that turns test results into a score. groups[0] is the root.
struct Group {
  enum class Acceptance { always, if_all_pass, if_any_passes };  // a rejected group scores nothing
  enum class Role { part, subtask, samples, ignored_samples };   // samples add no score

  std::string name;
  size_t parent = 0;
  const ScoreRule* rule = &score_rules::all_or_nothing;
  std::optional<double> max_score = 100;  // unbounded if absent
  bool stop_on_failure = true;
  std::vector<size_t> required = {};  // groups that must pass for this one to be run
  Acceptance acceptance = Acceptance::always;
  Role role = Role::part;
  bool capped_by_required = false;  // no test earns a larger share than any test of a required group did
};

// The root of a scored problem's groups: it adds up those below it.
inline Group scored_root() { return {.name = "", .rule = &score_rules::sum, .stop_on_failure = false}; }

// What a user may set on the command line. It is kept with a submission, for rejudging.
struct Overrides {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;
  std::optional<double> tolerance;
  std::string checker;  // "tokens", "lines", "exact", "float", or the absolute path of a checker's source
  bool ignore_case = false;
  std::string input_file = {};
  std::string output_file = {};
  std::string interactor = {};  // the absolute path of its source

  bool any() const { return *this != Overrides{}; }
  auto operator<=>(const Overrides&) const = default;
};

// Enough to open the same problem again.
struct ProblemRef {
  std::string id;
  std::string location = {};  // the absolute path of a package used in place; empty if known by id
  Overrides overrides = {};

  auto operator<=>(const ProblemRef&) const = default;
};

// What a submission is judged against. A Package holds it as its files state it, and a Problem complete.
struct ProblemSpec {
  ProblemRef ref;
  const TaskType* task = nullptr;
  Limits limits;
  std::shared_ptr<const TimeLimitSearch>
      time_limit_search;  // set if that time is only the least that it can be
  OtherLimits other_limits;
  std::string input_file;  // if set, the submission reads this file and not standard input
  std::string output_file;

  std::vector<TestCase> tests;  // in judging order
  std::vector<Group> groups;
  bool scored = false;  // false means pass-fail, which is worth 100 or 0

  std::optional<PackageProgram> checker;  // the built-in comparer if absent
  std::optional<PackageProgram> interactor;
  bool percent_points = false;       // a testlib checker's points are a percentage of the test's worth
  bool shows_judge_message = false;  // the checker writes nothing secret in judgemessage.txt

  std::map<std::string, PackageProgram> included;  // files that join a submission, by language or "default"
  Strings languages;                               // those allowed, by ICPC code; empty means all
  std::map<std::string, std::string> constants;

  std::vector<std::shared_ptr<void>>
      holds;  // keep those of its files that are in the cache from being evicted
};

// Ready to judge, with every test file and its time limit. Only `prepare` makes one, and none changes.
class Problem : public ProblemSpec {
 public:
  Problem(ProblemSpec spec, std::shared_future<std::string> fingerprint)
      : ProblemSpec(std::move(spec)), fingerprint_(std::move(fingerprint)) {}
  Problem(Problem&&) = default;

  // It is computed while the first submission compiles, so this may wait.
  const std::string& fingerprint() const { return fingerprint_.get(); }

 private:
  std::shared_future<std::string> fingerprint_;
};

}  // namespace judge
