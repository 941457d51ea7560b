#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/text.hpp"
#include "judge/model/units.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

namespace fs = std::filesystem;

enum class ProblemKind { batch, interactive, output_only };

enum class PackageFormat { icpc, icpc_legacy, polygon, plain };

struct Limits {
  Duration time = {};  // zero until it is derived, if the package states none
  Bytes memory = 2048 * MiB;
  Bytes output = 8 * MiB;
  Bytes source = 1 * MiB;
  Duration compile_time = 30s;
  Bytes compile_memory = 2048 * MiB;
  Duration checker_time = 15s;
  Bytes checker_memory = 2048 * MiB;
  bool in_batch = false;  // many submissions are being judged at once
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

  // A Polygon package may leave `input` and `answer` empty, to be made when the problem is prepared.
  Strings recipe = {};           // the generator's name and arguments
  std::string recipe_file = {};  // the file that holds this input, if the generator writes several
};

// A node of the tree that turns test results into a score. groups[0] is the root.
struct Group {
  enum class Aggregation { all_or_nothing, sum, min, max, average };
  enum class Acceptance { always, if_all_pass, if_any_passes };  // a rejected group scores nothing
  enum class Role { part, subtask, samples, ignored_samples };   // samples add no score

  std::string name;
  size_t parent = 0;
  Aggregation aggregation = Aggregation::all_or_nothing;
  std::optional<double> max_score = 100;  // unbounded if absent
  bool stop_on_failure = true;
  std::vector<size_t> required = {};  // groups that must pass for this one to be run
  Acceptance acceptance = Acceptance::always;
  Role role = Role::part;
  bool capped_by_required = false;  // no test earns a larger share than any test of a required group did
};

// One thing that the authors expect of a solution.
struct Expectation {
  enum class Bound { none, lower, upper };

  std::string tests = {};               // a glob over tests and groups; empty means all
  std::vector<Verdict> permitted = {};  // every test gets one of these; empty means any
  std::vector<Verdict> required = {};   // some test gets one of these
  std::vector<Verdict> overall = {};    // the verdict on the whole is one of these
  std::optional<std::pair<double, double>> score = {};
  bool partial = false;       // it scores, but not in full
  std::string message = {};   // the checker says this on some test
  Bound bound = Bound::none;  // what its running time says about the time limit
};

// A solution that comes with a package.
struct Solution {
  PackageProgram program;  // named like "accepted/main.cpp"
  std::string label;       // its folder or tag
  std::vector<Expectation> expectations = {};
  bool accepted = false;
};

// How the time limit relates to the solutions' running times.
struct Timing {
  double accepted_margin = 2;    // the limit is at least this many times the slowest accepted run
  double too_slow_margin = 1.5;  // a slow solution takes at least this many times the limit
  Duration resolution = 1s;
  bool derived = false;  // the package states no limit
};

// What a user may set on the command line. It is kept with a submission, for rejudging.
struct Overrides {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;
  std::optional<double> tolerance;
  std::string checker;  // "tokens", "lines", "exact", "float", or the absolute path of a checker's source
  bool ignore_case = false;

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

struct Problem {
  ProblemRef ref;
  fs::path root;
  std::map<std::string, std::string> titles;  // by natural language
  ProblemKind kind = ProblemKind::batch;
  bool scored = false;  // false means pass-fail, which is worth 100 or 0
  Limits limits;
  std::string input_file;  // if set, the submission reads this file and not standard input
  std::string output_file;
  std::vector<TestCase> tests;  // in judging order
  std::vector<Group> groups;
  std::optional<PackageProgram> checker;  // the built-in comparer if absent
  std::optional<PackageProgram> interactor;
  std::vector<PackageProgram> validators;
  std::optional<PackageProgram> reference;  // the solution that computes answers
  std::optional<PackageProgram> generator;  // prints a small random input, given a seed

  PackageFormat format = PackageFormat::icpc;
  Timing timing;
  bool percent_points = false;       // a testlib checker's points are a percentage of the test's worth
  bool shows_judge_message = false;  // the checker writes nothing secret in judgemessage.txt
  std::vector<Solution> solutions;
  std::map<std::string, PackageProgram> recipe_generators;
  std::map<std::string, PackageProgram> included;  // files that join a submission, by language or "default"
  Strings languages;                               // those allowed, by ICPC code; empty means all
  std::map<std::string, std::string> constants;
  std::map<std::string, fs::path> statements;  // by natural language
  std::vector<TestCase> invalid_inputs;
  std::vector<std::pair<TestCase, fs::path>> invalid_outputs;
  std::vector<std::pair<TestCase, fs::path>> valid_outputs;
  Strings notes;   // what the loader assumed or left out
  Strings faults;  // what the loader found wrong, though the problem can be judged
  Strings warnings;
  std::string settled_fingerprint;           // taken before preparing changed anything
  std::vector<std::shared_ptr<void>> holds;  // keep the cached files above from being evicted

  std::string title(const std::string& language = "en") const {
    if (titles.contains(language)) return titles.at(language);
    return titles.empty() ? ref.id : titles.begin()->second;
  }
};

}  // namespace judge
