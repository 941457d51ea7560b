#include "judge/service/rejudge.hpp"

#include <algorithm>
#include <set>

#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

std::vector<Record> choose(Store& store, const RejudgeChoice& choice) {
  std::vector<Record> candidates;
  if (choice.ids.empty()) {
    candidates = list_history(store, {.problem = choice.problem, .limit = 0});
    std::ranges::reverse(candidates);
  }
  for (const std::int64_t id : std::set(choice.ids.begin(), choice.ids.end()))
    candidates.push_back(show_record(store, id));
  std::vector<Record> chosen;
  for (Record& record : candidates) {
    const bool other_problem = !choice.problem.empty() && record.submission.problem.id != choice.problem;
    const bool is_current = !record.stale && record.judging.verdict != Verdict::JE;
    if (other_problem || record.status == Record::Status::running || (choice.only_stale && is_current))
      continue;
    chosen.push_back(std::move(record));
  }
  return chosen;
}

}  // namespace

std::vector<Rejudged> rejudge(Store& store, Sandbox& sandbox, const RejudgeChoice& choice, bool all_tests,
                              const EventSink& events) {
  const auto options_for = [&](const Record&) { return JudgeOptions{.all = all_tests}; };
  return judge_again(store, sandbox, choose(store, choice), options_for, events);
}

std::vector<Rejudged> judge_again(Store& store, Sandbox& sandbox, const std::vector<Record>& records,
                                  const std::function<JudgeOptions(const Record&)>& options_for,
                                  const EventSink& events) {
  std::vector<Rejudged> chosen;
  std::map<std::string, Problem> problems;
  for (const Record& record : records) {
    Rejudged& item = chosen.emplace_back();
    item.before = record;
    const ProblemRef& ref = record.submission.problem;
    try {
      if (!problems.contains(problem_key(ref)))
        problems.emplace(problem_key(ref), open_problem(ref, sandbox, events));
    } catch (const InputError& error) {
      item.error = error.what();
    }
  }

  for (auto& [key, problem] : problems) problem.limits.in_batch = chosen.size() > sandbox.jobs();
  StepCounter steps("Rejudging", chosen.size(), events);
  for_each_in_parallel(chosen.size(), sandbox.jobs(), [&](size_t index) {
    Rejudged& item = chosen[index];
    if (!item.error.empty()) return;
    const Problem& problem = problems.at(problem_key(item.before.submission.problem));
    JudgeOptions options = options_for(item.before);
    if (chosen.size() == 1) options.events = events;
    item.after = judge_stored(store, sandbox, problem, item.before.id, std::move(options));
    steps.advance();
  });
  return chosen;
}

}  // namespace judge
