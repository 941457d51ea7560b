#pragma once

#include <vector>

#include "judge/model/judging.hpp"

namespace judge {

struct Total {
  Verdict verdict = Verdict::AC;
  double score = 0;
  std::optional<double> max_score;
  std::vector<GroupResult> groups;  // the subtasks of a scored problem, if it has any
};

// Takes results in test order, says which later tests still matter, and adds up the score.
class Scoreboard {
 public:
  explicit Scoreboard(const Problem& problem);

  // False once the results so far make the test pointless. It never turns true again.
  bool wanted(size_t test) const;
  void record(size_t test, const TestResult& result);

  // A test without a result scores nothing. Results of unwanted tests change nothing.
  Total total() const;

 private:
  const Problem& problem_;
  std::vector<std::optional<TestResult>> results_;
  std::vector<bool> failed_;
};

}  // namespace judge
