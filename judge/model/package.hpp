#pragma once

#include <set>
#include "judge/model/problem.hpp"

namespace judge {

struct Format;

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
  // If set, it is about the tests of these names, and `tests` only says which they are.
  std::optional<std::set<std::string>> members = {};
};

// A solution that comes with a package.
struct Solution {
  PackageProgram program;  // named like "accepted/main.cpp"
  std::string label;       // its folder or tag; empty if its authors say nothing of it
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

// An output that the checker must accept, or must reject.
struct OutputExample {
  TestCase test;
  fs::path output;
};

// A problem as it is on the disk. Until it is completed, its time limit may be zero, and a test's input or
// answer empty.
struct Package : ProblemSpec {
  const Format* format = nullptr;
  fs::path root;
  std::map<std::string, std::string> titles;  // by natural language, and likewise the statements
  std::map<std::string, fs::path> statements;
  std::vector<fs::path> shown_samples;  // that are no tests; each is where its input would be
  Timing timing;
  std::optional<Strings>
      comparer_flags;  // for all tests, if the user puts the built-in comparer in the checker's place

  fs::path unused_checker;    // a source that is named like one, though nothing says to use it
  bool gives_points = false;  // its testlib checker or interactor may give partial points

  bool lacks_jury_points = false;  // only its reference solution can show how many of those are the most

  std::vector<PackageProgram> validators;
  std::optional<PackageProgram> generator;  // prints a small random input, given a seed
  std::map<std::string, PackageProgram> recipe_generators;
  std::string input_header;  // goes before each input that a recipe makes, and likewise after it
  std::string input_footer;
  // Other files that `generate` copies into the package: the source, by its place from the root.
  std::map<fs::path, fs::path> copied_files;
  std::string recipe_fault;  // why the package's list of recipes cannot be read, though it has tests

  std::vector<Solution> solutions;
  std::optional<PackageProgram> reference;  // the solution that computes answers
  bool legacy = false;  // made with tools that held solutions to their labels only loosely
  std::vector<TestCase> invalid_inputs;
  std::vector<OutputExample> invalid_outputs;
  std::vector<OutputExample> valid_outputs;

  // What the loader left out, found wrong or found doubtful, though the problem can be judged.
  Strings notes;
  Strings faults;
  Strings warnings;

  std::string title(const std::string& language = "en") const {
    if (titles.contains(language)) return titles.at(language);
    return titles.empty() ? ref.id : titles.begin()->second;
  }
};

}  // namespace judge
