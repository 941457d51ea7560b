#include "judge/model/contest/scoreboard.hpp"

#include <cmath>
#include <ranges>

namespace judge {
namespace {

// Sums of the same points in another order must tie.
double rounded(double score) { return std::round(score * 1e6) / 1e6; }

class Tally {
 public:
  explicit Tally(const Contest& contest) : contest_(contest), firsts_(contest.problems.size()) {
    for (const Team& team : contest.teams) {
      if (team.hidden) continue;
      row_of_[team.id] = rows_.size();
      rows_.push_back({.team = &team, .cells = std::vector<ScoreCell>(contest.problems.size())});
    }
  }

  void add(const Entry& entry) {
    const auto row = row_of_.find(entry.author);
    const ContestProblem* problem = with_id(contest_.problems, entry.problem);
    if (row == row_of_.end() || problem == nullptr || !contest_.timetable.counts(entry.time)) return;
    const size_t column = problem - contest_.problems.data();
    ScoreCell& cell = rows_[row->second].cells[column];
    if (cell.solved && contest_.rules == Contest::Rules::icpc) return;
    if (!entry.result) {
      ++cell.pending;
      if (!firsts_[column]) firsts_[column] = Instant::min();
      return;
    }
    if (!is_a_try(entry.result->verdict)) return;
    ++cell.judged;
    const Minutes minute = std::chrono::floor<Minutes>(entry.time - *contest_.timetable.start);
    if (entry.result->verdict == Verdict::AC && !cell.solved) {
      if (!firsts_[column]) firsts_[column] = entry.time;
      cell.solved = true;
      cell.first = firsts_[column] == entry.time;
      if (contest_.rules == Contest::Rules::icpc) cell.time = minute;
    }
    if (contest_.rules == Contest::Rules::ioi) add_points(*entry.result, minute, cell);
  }

  Scoreboard ranked() && {
    for (ScoreRow& row : rows_) add_up(row);
    const auto standing = [&](const ScoreRow& row) {
      return contest_.rules == Contest::Rules::ioi ? std::tuple(-row.score, Minutes(), Minutes())
                                                   : std::tuple(-1.0 * row.solved, row.penalty, row.last);
    };
    std::ranges::stable_sort(rows_, {}, standing);
    for (size_t place = 1; place < rows_.size(); ++place) {
      const bool is_tied = standing(rows_[place]) == standing(rows_[place - 1]);
      rows_[place].rank = is_tied ? rows_[place - 1].rank : static_cast<int>(place) + 1;
    }
    return std::move(rows_);
  }

 private:
  void add_points(const EntryResult& result, Minutes minute, ScoreCell& cell) {
    double sum = 0;
    if (result.parts) {
      std::map<std::string, double>& best = best_parts_[&cell];
      for (const auto& [name, points] : *result.parts) best[name] = std::max(best[name], points);
      sum = std::ranges::fold_left(best | std::views::values, 0.0, std::plus());
    }
    const double score = rounded(std::max(sum, result.score));
    if (score > cell.score) std::tie(cell.score, cell.time) = std::pair(score, minute);
  }

  void add_up(ScoreRow& row) const {
    for (const ScoreCell& cell : row.cells) {
      row.score = rounded(row.score + cell.score);
      row.last = std::max(row.last, cell.time);
      if (!cell.solved) continue;
      ++row.solved;
      row.penalty += cell.time + (cell.judged - 1) * contest_.penalty;
    }
  }

  const Contest& contest_;
  Scoreboard rows_;
  std::map<std::string_view, size_t> row_of_;
  std::vector<std::optional<Instant>>
      firsts_;  // by problem; the earliest time of all if that is not known yet
  std::map<const ScoreCell*, std::map<std::string, double>> best_parts_;
};

}  // namespace

Scoreboard make_scoreboard(const Contest& contest, std::vector<Entry> entries) {
  std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.time, entry.id); });
  Tally tally(contest);
  for (const Entry& entry : entries) tally.add(entry);
  return std::move(tally).ranked();
}

}  // namespace judge
