#pragma once

#include "judge/model/contest/contest.hpp"
#include "judge/model/contest/entry.hpp"

namespace judge {

struct ScoreCell {
  int judged = 0;  // under ICPC rules, up to the first AC
  int pending = 0;
  bool solved = false;
  bool first = false;  // to solve the problem, with no earlier submission still pending
  double score = 0;
  Minutes time = {};  // when it was solved, or its score last rose
};

struct ScoreRow {
  const Team* team = nullptr;
  int rank = 1;
  int solved = 0;
  Minutes penalty = {};
  double score = 0;
  Minutes last = {};  // the latest of its cells' times
  std::vector<ScoreCell> cells = {};
};

using Scoreboard = std::vector<ScoreRow>;

// A compile error or a judge error costs nothing, and is no try.
constexpr bool is_a_try(Verdict verdict) { return verdict != Verdict::CE && verdict != Verdict::JE; }

// It goes by when entries were submitted, and leaves out those that do not count. An entry whose result is to
// be hidden must come without it, so that nothing on the board can depend on that.
Scoreboard make_scoreboard(const Contest& contest, std::vector<Entry> entries);

}  // namespace judge
