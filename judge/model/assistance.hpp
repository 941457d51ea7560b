#pragma once

#include "judge/model/judging.hpp"

// What stress, watch and diff find.
namespace judge {

// An input on which a solution does worse than the reference.
struct Counterexample {
  std::string input;
  std::string expected;  // the reference's output
  std::string output;
  TestResult result;
  double reference_score = 0;
};

struct StressReport {
  enum class Shrinking {
    complete,
    out_of_time,
    generated_only,  // neither a validator nor a learned shape vouches for an edited input
  };

  // Why the input is taken to be valid.
  enum class Validity {
    validated,
    inferred,  // it has the shape of the generator's inputs
    generated,
  };

  size_t runs = 0;  // up to and including the first failure
  size_t distinct_inputs = 0;
  bool exhausted = false;  // the generator had come to repeat itself
  Duration search_time = {};
  std::optional<Counterexample> found;
  std::int64_t seed = 0;  // of the first failure
  size_t first_size = 0;  // of that input, in tokens
  Shrinking shrinking = Shrinking::complete;
  Validity validity = Validity::validated;
  std::string kept;  // the most telling parts of an inferred shape
};

// One thing to tell someone who is watching a file.
struct WatchNews {
  enum class Kind {
    saved,      // judging begins
    retried,    // the test that failed last time has been run, ahead of the others
    judged,     // all of it is done; the record's id is 0 unless it was stored
    diagnosed,  // after either of those two
    trouble,    // this save could not be judged
  };

  Kind kind = Kind::saved;
  Record record = {};
  std::string trouble = {};
  Duration since_save = {};
};

// A run of changed lines, with a few unchanged ones around it.
struct Hunk {
  struct Line {
    char mark = ' ';  // or '-' or '+'
    std::string text;
  };

  size_t old_start = 0;
  size_t new_start = 0;
  std::vector<Line> lines = {};
};

struct FileChange {
  std::string old_name;  // empty if the file is new, and likewise if it is gone
  std::string new_name;
  std::vector<Hunk> hunks = {};  // none for an output file, or if only the line ends differ
};

struct TestChange {
  std::string name;
  std::optional<TestResult> before = {};  // absent if it was not run
  std::optional<TestResult> after = {};
};

struct SubmissionDiff {
  Record before;
  Record after;
  std::vector<FileChange> files;  // only those that differ
  std::vector<TestChange> tests;
};

}  // namespace judge
