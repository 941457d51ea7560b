#include "judge/service/rejudge.hpp"

#include <algorithm>
#include <set>

#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

// One submission's trouble does not stop the others.
void noting_failure(Rejudged& item, const std::function<void()>& work) {
  try {
    work();
  } catch (const InputError& error) {
    item.error = error.what();
  } catch (const JudgeError& error) {
    item.error = error.what();
    item.judge_failed = true;
  }
}

std::vector<Record> choose(Store& store, const RejudgeChoice& choice) {
  std::vector<Record> candidates;
  if (choice.ids.empty()) {
    candidates =
        list_history(store, {.problem = choice.problem.id, .limit = 0, .location = choice.problem.location});
    std::ranges::reverse(candidates);
  }
  for (const std::int64_t id : std::set(choice.ids.begin(), choice.ids.end()))
    candidates.push_back(show_record(store, id));
  std::vector<Record> chosen;
  for (Record& record : candidates) {
    const ProblemRef& own = record.submission.problem;
    const bool other_problem = !choice.problem.id.empty() &&
                               (choice.problem.location.empty() ? own.id != choice.problem.id
                                                                : own.location != choice.problem.location);
    const bool is_current = record.status == Record::Status::cancelled ||
                            (!record.stale && record.judging.verdict != Verdict::JE);
    // One that was asked for by its number gets an answer.
    const bool is_busy = record.status == Record::Status::running && choice.ids.empty();
    if (other_problem || is_busy || (choice.only_stale && is_current)) continue;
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
  std::map<ProblemRef, const Problem> problems;
  std::map<ProblemRef, const Rejudged*> refused;
  chosen.reserve(records.size());
  for (const Record& record : records) {
    Rejudged& item = chosen.emplace_back();
    item.before = record;
    const ProblemRef& ref = record.submission.problem;
    if (const auto earlier = refused.find(ref); earlier != refused.end()) {
      item.error = earlier->second->error;
      item.judge_failed = earlier->second->judge_failed;
    } else if (!problems.contains(ref)) {
      noting_failure(item, [&] { problems.emplace(ref, open_problem(ref, sandbox, events)); });
      if (!item.error.empty()) refused[ref] = &item;
    }
  }

  StepCounter steps("Rejudging", chosen.size(), events);
  for_each_in_parallel(chosen.size(), sandbox.cores(), [&](size_t index) {
    Rejudged& item = chosen[index];
    if (!item.error.empty()) return;
    const Problem& problem = problems.at(item.before.submission.problem);
    JudgeOptions options = options_for(item.before);
    options.in_batch = chosen.size() > sandbox.cores();
    if (chosen.size() == 1) options.events = events;
    noting_failure(item,
                   [&] { item.after = judge_stored(store, sandbox, problem, item.before.id, options); });
    steps.advance();
  });
  return chosen;
}

}  // namespace judge
