#pragma once

#include <filesystem>
#include <future>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "judge/model/objective.hpp"
#include "judge/model/score_rule.hpp"
#include "judge/model/source.hpp"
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

// How a checker, interactor or validator is called, and how it gives its ruling; see checkers/protocols.
enum class Protocol { icpc, testlib, cms, uoj, dmoj, exit_status, lemon, syzoj };

// A program in a package. Its files are read only when it is built.
struct PackageProgram {
  std::string name;
  std::map<std::string, fs::path> files;  // the name that the compiler sees, and where the file is
  Protocol protocol = Protocol::icpc;
  std::string language = {};
  std::string entry = {};
  Strings arguments = {};  // if not those of its protocol; they may hold {input}, {output} and {answer}
  // For C and C++: the headers, by name. The package's own tool would write those that are given as text.
  std::map<std::string, std::variant<fs::path, std::string>> headers = {};
  Preprocessing preprocessing = {};  // without the headers' bytes
  bool unbuffered = false;           // it need not flush its output

  std::vector<fs::path> paths() const;  // of all that it is built from
};

// Code that is compiled with a solution, and calls it.
struct Grader {
  PackageProgram program;
  std::string solution_name = {};  // the file name under which it knows the solution, if that matters
  std::string preamble = {};       // comes before the solution's first line
};

// How a manager and the copies of a solution are joined.
struct Communication {
  static constexpr int most_copies = 64;

  int copies = 1;
  bool names_pipes = true;      // in each copy's arguments; otherwise they are its standard streams
  bool always_numbers = false;  // a copy is told its number even if it is the only one
  bool shares_time = true;      // the limit is on the sum of their times
};

// How a test's files are made, whether or not the package holds them.
struct Recipe {
  Strings command = {};   // a generator's name and arguments
  std::string file = {};  // in which it may leave this input, in place of printing it
  fs::path source = {};   // the generator's standard input; with no generator, the input is a copy of this
  Strings reseeded = {};  // the command for another input of the same kind, given a number for {seed}
  int tries = 1;          // with the seeds that follow `seed`, if the generator fails
  std::int64_t seed = 0;
  bool prints_answer = false;  // on standard error
  std::string solution = {};   // the one among the generators that computes the answer, if not the reference
  // Where `generate` puts the files, from the package's root. Empty if it leaves them alone.
  fs::path input_place = {};
  fs::path answer_place = {};

  bool empty() const { return command.empty() && source.empty(); }
  bool operator==(const Recipe&) const = default;
};

Strings with_seed(Strings command, std::int64_t seed);  // in place of {seed}

// One run of an input validator on a test.
struct Validation {
  std::string validator;
  Strings arguments = {};  // {input} is the input's file
  Strings environment = {};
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
  std::optional<std::vector<Validation>> validations = {};  // if it is not for every validator
  Recipe recipe = {};
  double time_share = 1;  // of the problem's limit, and likewise for memory
  double memory_share = 1;
  fs::path feedback = {};  // a folder for the checker's report that outlives one pass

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
  bool capped_by_required = false;   // no test earns a larger share than any test of a required group did
  bool requires_full_marks = false;  // a part of the points in a required group counts as a failure
  bool full_if_all_pass = false;     // even if its parts add up to less
  double penalty = 0;                // is lost if it fails, once the required groups have full marks
  std::optional<Strings> grader_args = {};  // if set, the problem's group grader takes the place of the rule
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

  std::optional<PackageProgram> checker;     // the built-in comparer if absent
  std::optional<PackageProgram> interactor;  // or the manager
  std::optional<PackageProgram> group_grader;
  int passes = 1;              // how many times at most the solution is run on a test
  int interactive_passes = 0;  // of a problem that is run twice; they come first
  Communication communication;
  // The first line of every output, which a grader prints and the checker never sees.
  std::string output_token;
  bool unbuffered = false;  // a solution need not flush its output
  Objective objective = Objective::maximum;
  bool whole_points = false;         // a part of a test's points is rounded down
  bool percent_points = false;       // a testlib checker's points are a percentage of the test's worth
  bool shows_judge_message = false;  // the checker writes nothing secret in judgemessage.txt

  std::map<std::string, PackageProgram> included;  // files that join a submission, by language or "default"
  std::map<std::string, Grader> graders;           // by the language's ICPC code
  Strings defines;                                 // for every solution in C or C++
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
