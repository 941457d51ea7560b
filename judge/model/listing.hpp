#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/package.hpp"

namespace judge {

// A row of the problem list.
struct ProblemEntry {
  Package package;
  std::optional<Record> best;
  std::string error;  // why the package cannot be read; the problem then has only its id
};

// The most that any attempt has earned on one test of an output-only problem.
struct TestBest {
  std::string test;
  double score = 0;
  std::optional<double> max_score;
  std::int64_t submission = 0;  // 0 if none has scored
};

// What add-test did.
struct AddedTests {
  Strings names;
  Strings notes;
};

// One person's tries at a problem.
struct Attempts {
  struct Try {
    std::int64_t submission = 0;
    double score = 0;
    Verdict verdict = Verdict::AC;
  };
  std::string user;
  size_t count = 0;
  Try best = {};
  std::vector<Try> latest = {};  // oldest first
};

struct Rejudged {
  Record before;
  Record after;
  std::string error;          // why it could not be judged again; `after` is then empty
  bool judge_failed = false;  // and the user cannot mend that
};

struct RemovedTest {
  std::string name;
  std::vector<Rejudged> rechecked;
};

// One line of the doctor's report.
struct Finding {
  enum class State { good, lacking, broken };

  std::string subject;
  State state = State::good;
  std::string detail;
  std::string remedy;
};

// A file that was handed in but not judged.
struct LeftOut {
  std::string file;
  std::string reason;
};

}  // namespace judge
