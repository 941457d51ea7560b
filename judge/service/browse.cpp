#include "judge/service/browse.hpp"

#include "judge/model/error.hpp"
#include "judge/os/folding.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/revision.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

Revision current_revision(const ProblemRef& ref) {
  try {
    return Revision(load_package(ref));
  } catch (const InputError&) {
    return {};
  }
}

}  // namespace

std::vector<ProblemEntry> list_problems(Store& store, const std::string& user) {
  std::vector<ProblemEntry> entries;
  for (const std::string& id : problem_ids()) {
    ProblemEntry& entry = entries.emplace_back();
    entry.package.ref.id = id;
    entry.package.task = &task_type("batch");
    entry.best = store.best({id}, Objective::maximum, user);
    try {
      entry.package = load_package({id});
      if (entry.package.objective != Objective::maximum)
        entry.best = store.best({id}, entry.package.objective, user);
      if (entry.best) entry.best->stale = Revision(entry.package).is_stale(*entry.best);
    } catch (const InputError& error) {
      entry.error = error.what();
    }
  }
  return entries;
}

std::vector<Record> list_history(Store& store, const HistoryFilter& filter) {
  std::vector<Record> records = store.history(filter);
  std::map<ProblemRef, Revision> revisions;
  for (Record& record : records) {
    const auto [known, is_new] = revisions.try_emplace(record.submission.problem);
    if (is_new) known->second = current_revision(record.submission.problem);
    record.stale = known->second.is_stale(record);
  }
  return records;
}

Strings users_matching(Store& store, const std::string& part_of_name) {
  Strings users = store.users();
  const std::string part = folded(trim(part_of_name));
  std::erase_if(users, [&](const std::string& user) { return !folded(user).contains(part); });
  return users;
}

Record show_record(Store& store, std::int64_t id, Viewer viewer) {
  Record record = store.record(id);
  record.stale = current_revision(record.submission.problem).is_stale(record);
  return shown_to(viewer, std::move(record));
}

std::vector<Judging> list_judgings(Store& store, std::int64_t id, Viewer viewer) {
  std::vector<Judging> judgings = store.judgings(id);
  for (Judging& judging : judgings) judging = shown_to(viewer, std::move(judging));
  return judgings;
}

std::map<std::string, fs::path> public_inputs(const Package& package) {
  std::map<std::string, fs::path> inputs;
  for (const TestCase& test : package.tests) {
    if (test.sample != package.task->takes_outputs && !test.input.empty())
      inputs[test.file_stem + ".in"] = test.input;
  }
  return inputs;
}

std::vector<TestBest> best_by_test(Store& store, Package package, const std::string& user) {
  std::vector<TestBest> rows;
  if (!package.task->takes_outputs) return rows;
  take_test_digests(package);
  for (const TestCase& test : package.tests) {
    if (test.sample) continue;
    const BestScore best = store.best_on_test(package.ref, test, user).value_or(BestScore{});
    rows.push_back({test.name, best.score, test.max_score, best.submission});
  }
  return rows;
}

}  // namespace judge
