#include "judge/service/browse.hpp"

#include "judge/problem/catalog.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/service/submit.hpp"

namespace judge {
namespace {

// Empty if the problem is gone or broken, which makes its verdicts stale.
std::string current_fingerprint(const ProblemRef& ref) {
  try {
    return fingerprint(load_problem(ref));
  } catch (const InputError&) {
    return "";
  }
}

void mark_stale(Record& record, const std::string& current) {
  record.stale = record.status == Record::Status::judged && record.judging.fingerprint != current;
}

}  // namespace

std::vector<ProblemEntry> list_problems(Store& store) {
  std::vector<ProblemEntry> entries;
  for (const std::string& id : problem_ids()) {
    ProblemEntry& entry = entries.emplace_back();
    entry.problem.ref.id = id;
    entry.best = store.best({id});
    try {
      entry.problem = load_problem({id});
      if (entry.best) mark_stale(*entry.best, fingerprint(entry.problem));
    } catch (const InputError& error) {
      entry.error = error.what();
    }
  }
  return entries;
}

std::vector<Record> list_history(Store& store, const HistoryFilter& filter) {
  std::vector<Record> records = store.history(filter);
  std::map<std::string, std::string> fingerprints;
  for (Record& record : records) {
    const auto [known, is_new] = fingerprints.try_emplace(problem_key(record.submission.problem));
    if (is_new) known->second = current_fingerprint(record.submission.problem);
    mark_stale(record, known->second);
  }
  return records;
}

Record show_record(Store& store, std::int64_t id) {
  Record record = store.record(id);
  mark_stale(record, current_fingerprint(record.submission.problem));
  return record;
}

std::vector<TestBest> best_by_test(Store& store, const Problem& problem, const std::string& user) {
  std::vector<TestBest> rows;
  if (problem.kind != ProblemKind::output_only) return rows;
  for (const TestCase& test : problem.tests) {
    if (test.sample) continue;
    const BestScore best = store.best_on_test(problem.ref, test.name, user).value_or(BestScore{});
    rows.push_back({test.name, best.score, test.max_score, best.submission});
  }
  return rows;
}

}  // namespace judge
