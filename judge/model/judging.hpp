#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/model/diagnosis.hpp"
#include "judge/model/problem.hpp"
#include "judge/model/source.hpp"
#include "judge/model/transcript.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

// Where a built-in comparer first saw the output differ from the answer.
struct Mismatch {
  std::int64_t line = 0;   // in the output, from 1
  std::int64_t token = 0;  // on that line, from 1
  std::string expected;    // empty if the answer had ended
  std::string actual;      // empty if the output had ended
  Bytes answer_offset = 0;
  Bytes output_offset = 0;
  // How many tokens come before those two in the excerpts. Unknown before format 4.
  std::optional<size_t> expected_at = {};
  std::optional<size_t> actual_at = {};
};

// What a checker says of one output.
struct Check {
  Verdict verdict = Verdict::AC;  // AC, PA, WA or JE
  std::string message = {};
  std::optional<double> score = {};  // on an accepted output; absent means the test's full score
  std::optional<Mismatch> mismatch = {};
  std::string judge_message = {};
  std::optional<double> share = {};
};

// Excerpts that show why a test failed.
struct Evidence {
  std::string input;
  std::string answer;  // from the first difference, if that is known, and likewise the output
  std::string output;
  std::string errors;
  std::optional<Mismatch> mismatch;
  Transcript transcript = {};
};

struct TestResult {
  std::string name;
  Verdict verdict = Verdict::AC;
  double score = 0;
  std::optional<double> max_score = 0;
  Duration time = {};
  Bytes memory = 0;
  std::string message = {};
  Evidence evidence = {};  // empty if the test passed
  // What the checker said for the jury alone. If it said nothing for the team, `message` quotes this.
  std::string judge_message = {};
  std::optional<double> share =
      {};  // of a test that is worth nothing, where a percentage was given; not stored
  bool sample = false;
  std::string test_digest = {};  // of an output-only test's files, so that its points never pass to another

  static constexpr std::string_view not_submitted = " was not submitted";  // after the name of an output
  bool lacks_output() const { return verdict == Verdict::WA && message.ends_with(not_submitted); }
};

struct GroupResult {
  std::string name;
  Verdict verdict = Verdict::AC;
  double score = 0;
  std::optional<double> max_score;
  bool skipped = false;  // a group that it requires failed
};

// One verdict on one submission. Judgings are only ever added.
struct Judging {
  Verdict verdict = Verdict::JE;
  double score = 0;
  std::optional<double> max_score = 100;
  bool scored = false;
  bool output_only = false;
  Duration time = {};  // of the slowest test
  Bytes memory = 0;
  Duration time_limit = {};
  bool time_limit_is_provisional = false;  // the real one is not derived yet, and is at least this
  Bytes memory_limit = 0;
  size_t test_count = 0;  // how many tests there were, run or not
  std::string message;    // the cause of a judge error that belongs to no test
  std::string compile_log;
  std::string fingerprint;  // of the problem as it was then
  std::string toolchain;
  bool confined = true;
  std::vector<TestResult> tests;  // those that were run, in test order
  std::vector<GroupResult> groups;
  std::optional<Diagnosis> diagnosis;

  const TestResult* first_failure() const {
    for (const TestResult& test : tests) {
      if (!passed(test.verdict)) return &test;
    }
    return nullptr;
  }
};

struct Submission {
  ProblemRef problem;
  std::string user;
  Source source;
  bool samples_only = false;
  std::string only_test = {};

  bool earns_score() const { return !samples_only && only_test.empty(); }
};

// A stored submission with its latest judging.
struct Record {
  enum class Status { judged, queued, running, interrupted, cancelled };

  std::int64_t id = 0;
  std::int64_t submitted_at = 0;  // Unix time
  Submission submission;
  Status status = Status::judged;
  Judging judging;
  bool stale = false;                // the problem has changed since
  bool rejudging = false;            // a job that will replace the judging runs or waits
  std::string rejudge_failure = {};  // why the last such job came to nothing

  // An interrupted one counts as a judge error.
  bool has_verdict() const { return status == Status::judged || status == Status::interrupted; }
};

}  // namespace judge
