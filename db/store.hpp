#pragma once

#include <memory>

#include "judge/model/judging.hpp"
#include "judge/os/descriptor.hpp"

namespace judge {

class Database;

struct HistoryFilter {
  std::string problem = {};  // an id; empty means any, and likewise the user
  std::string user = {};
  std::optional<Verdict> verdict = {};
  std::int64_t limit = 20;    // 0 means all
  std::int64_t before = 0;    // only lower ids, for paging; 0 means from the newest
  std::string location = {};  // of a package used in place; it then stands for the id
};

struct BestScore {
  std::int64_t submission = 0;
  double score = 0;
};

// A stored submission that this process is judging. If it goes without a judging having been
// added, by an exception or a kill, the submission shows as interrupted.
struct Pending {
  std::int64_t id = 0;
  Descriptor claim;
};

// The submissions in JUDGE_HOME. What a call has stored when it returns survives any crash.
// Any number of threads and processes may use it.
class Store {
 public:
  Store();
  ~Store();

  Pending add_submission(const Submission& submission);
  std::optional<Pending> claim(std::int64_t submission);  // nothing if it is being judged
  void add_judging(std::int64_t submission, const Judging& judging);
  void add_diagnosis(std::int64_t submission, const Diagnosis& diagnosis);  // to its latest judging

  // With its files and test results. Throws InputError if there is none.
  Record record(std::int64_t submission);
  std::vector<Judging> judgings(std::int64_t submission);  // oldest first, without test results

  // Newest first, without files or test results.
  std::vector<Record> history(const HistoryFilter& filter);
  std::optional<Record> best(const ProblemRef& problem, const std::string& user);
  std::optional<BestScore> best_on_test(const ProblemRef& problem, const TestCase& test,
                                        const std::string& user);
  // Drops the points that were earned under these names on tests of unknown content.
  void forget_scores(const ProblemRef& problem, const Strings& tests);

  // The latest submission of the same files by the same user to the same problem.
  std::optional<std::int64_t> find_same(const Submission& submission);

 private:
  std::unique_ptr<Database> database_;
};

}  // namespace judge
