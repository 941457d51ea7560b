#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/model/text.hpp"
#include "judge/model/units.hpp"

namespace judge {

namespace fs = std::filesystem;

enum class ProblemKind { batch, interactive, output_only };

struct Limits {
  Duration time = {};  // zero until it is derived, if the package states none
  Bytes memory = 2048 * MiB;
  Bytes output = 8 * MiB;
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
  std::optional<double> max_score = 0;  // unbounded if absent
  Strings args = {};                    // for the submission
  Strings checker_args = {};            // for the checker, or the built-in comparer's flags
  fs::path files = {};                  // a folder to copy into the submission's working folder
};

// A node of the tree that turns test results into a score. groups[0] is the root.
struct Group {
  enum class Aggregation { all_or_nothing, sum, min, max, average };

  std::string name;
  size_t parent = 0;
  Aggregation aggregation = Aggregation::all_or_nothing;
  std::optional<double> max_score = 100;  // unbounded if absent
  bool stop_on_failure = true;
  std::vector<size_t> required = {};  // groups that must pass for this one to be run
};

// What a user may set on the command line. It is kept with a submission, for rejudging.
struct Overrides {
  std::optional<Duration> time;
  std::optional<Bytes> memory;
  std::optional<Bytes> output;
  std::optional<double> tolerance;
  std::string checker;  // "tokens", "lines", "exact", "float", or the absolute path of a checker's source
};

// Enough to open the same problem again.
struct ProblemRef {
  std::string id;
  std::string location = {};  // the absolute path of a package used in place; empty if known by id
  Overrides overrides = {};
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

  std::string title(const std::string& language = "en") const {
    if (titles.contains(language)) return titles.at(language);
    return titles.empty() ? ref.id : titles.begin()->second;
  }
};

}  // namespace judge
