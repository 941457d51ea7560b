#pragma once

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

// How a test's input is made, where the package does not hold it.
struct Recipe {
  Strings command;   // the generator's name and arguments
  std::string file;  // the one that holds this input, if the generator writes several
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
  std::map<std::string, Recipe> recipes;  // by test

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
