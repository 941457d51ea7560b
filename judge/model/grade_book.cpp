#include "judge/model/grade_book.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/deeds.hpp"

namespace judge {

std::optional<size_t> Roster::column(std::initializer_list<std::string_view> titles) const {
  for (const std::string_view title : titles) {
    const auto found =
        std::ranges::find(heading, title, [](const std::string& cell) { return lowercase(trim(cell)); });
    if (found != heading.end()) return found - heading.begin();
  }
  return std::nullopt;
}

std::string Mistake::sentence() const {
  const std::string who =
      people.size() == 1 ? "1 person " + of_one(deed) : fmt::format("{} people {}", people.size(), deed);
  return test.empty() ? who : who + " on " + test;
}

bool GradeBook::is_final(const Row& row) const {
  const auto failed = [](const auto& result) { return result.second.judging.verdict == Verdict::JE; };
  return !row.results.empty() && std::ranges::none_of(row.results, failed) &&
         (!row.person.has_unplaced_work || (max_total && row.total >= *max_total));
}

Strings GradeBook::notes() const {
  Strings strangers;
  Strings held_back;
  for (const Row& row : rows) {
    if (!row.person.roster_row) strangers.push_back(row.person.name);
    if (row.person.roster_row && !row.person.is_absent && !is_final(row))
      held_back.push_back(row.person.name);
  }
  Strings lines;
  if (roster && !strangers.empty())
    lines.push_back("Not in the roster, or in several of its rows: " + join(strangers, "; "));
  if (!roster || roster->school == School::none) return lines;
  lines.push_back("The school's sheet is graded out of " + join(problems, " + ") + ".");
  if (!held_back.empty())
    lines.push_back("It gets no grade for those whose work was not all judged: " + join(held_back, "; "));
  return lines;
}

std::vector<Mistake> GradeBook::mistakes() const {
  std::map<std::tuple<std::string, std::string, std::string>, Mistake> alike;
  for (const Row& row : rows) {
    for (const auto& [problem, record] : row.results) {
      const Judging& judging = record.judging;
      if (judging.verdict == Verdict::AC || judging.verdict == Verdict::JE) continue;
      const TestResult* failure = judging.first_failure();
      const Mistake like{problem, deed_of(judging), failure == nullptr ? "" : failure->name};
      Mistake& mistake = alike.try_emplace({like.problem, like.test, like.deed}, like).first->second;
      mistake.people.push_back(row.person.name);
      mistake.submissions.push_back(record.id);
    }
  }
  std::vector<Mistake> all;
  all.reserve(alike.size());
  for (auto& [key, mistake] : alike) all.push_back(std::move(mistake));
  std::ranges::stable_sort(all, std::greater{}, [](const Mistake& mistake) { return mistake.people.size(); });
  return all;
}

}  // namespace judge
