#include "judge/service/grade/grade.hpp"

#include <algorithm>
#include <thread>

#include "judge/compile/gcc/usual.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/problem/revision.hpp"

namespace judge {
namespace {

struct Entry {
  const Submission* submission;
  std::optional<Record> record;  // from an earlier run, at first
  bool is_current = false;
};

std::vector<Entry> look_up(const ClassWork& work, Store& store, bool confined) {
  std::map<std::string, Revision> revisions;
  for (const auto& [id, problem] : work.problems) revisions[id] = Revision(problem);
  std::vector<Entry> entries;
  for (const Submission& submission : work.submissions) {
    Entry& entry = entries.emplace_back(Entry{&submission, {}});
    if (const auto id = store.find_same(submission)) {
      const Judging& judging = entry.record.emplace(store.record(*id)).judging;
      entry.is_current = judging.verdict != Verdict::JE && (judging.confined || !confined) &&
                         !revisions[submission.problem.id].is_stale(*entry.record);
    }
  }
  return entries;
}

// Another command or the server may be judging it, perhaps on an older revision of the problem.
Record judge_in_turn(Store& store, Sandbox& sandbox, const Problem& problem, std::int64_t id,
                     const JudgeOptions& options) {
  for (;; std::this_thread::sleep_for(100ms)) {
    try {
      return judge_stored(store, sandbox, problem, id, options);
    } catch (const BeingJudged&) {
      // It is judged here once the other has let go of it.
    }
  }
}

GradeBook make_book(ClassWork& work, std::vector<Entry>& entries) {
  std::map<std::string, GradeBook::Row, decltype(&natural_less)> rows(natural_less);
  for (const std::string& person : work.people) rows[person];
  for (Entry& entry : entries) {
    if (const Record& record = *entry.record; record.judging.verdict == Verdict::JE) {
      work.unplaced.push_back({fmt::format("{}'s {}", record.submission.user, record.submission.problem.id),
                               fmt::format("the judge failed; judge show {} says why", record.id)});
    }
    auto& results = rows[entry.submission->user].results;
    const auto other = results.find(entry.submission->problem.id);
    if (other == results.end() || other->second.judging.score < entry.record->judging.score) {
      results[entry.submission->problem.id] = std::move(*entry.record);
    }
  }
  GradeBook book{{}, {}, std::move(work.unplaced)};
  for (const auto& [id, problem] : work.problems) book.problems.push_back(id);
  for (auto& [person, row] : rows) {
    row.person = person;
    for (const auto& [id, record] : row.results) row.total += record.judging.score;
    book.rows.push_back(std::move(row));
  }
  return book;
}

}  // namespace

GradeBook grade(ClassWork work, Store& store, Sandbox& sandbox, const EventSink& events) {
  std::map<std::string, const Problem> problems;
  for (const auto& [id, package] : work.problems) problems.emplace(id, prepare(package, sandbox, events));
  std::vector<Entry> entries = look_up(work, store, sandbox.confined());
  std::vector<Entry*> waiting;
  std::vector<const Source*> sources;
  for (Entry& entry : entries) {
    if (entry.is_current) continue;
    waiting.push_back(&entry);
    sources.push_back(&entry.submission->source);
  }
  events({"Precompiling headers"});
  precompile_shared_openings(sources, sandbox);

  const JudgeOptions options{.in_batch = waiting.size() > sandbox.cores()};
  StepCounter steps("Grading", waiting.size(), events);
  // One more than there are cores, to fill the gap while another waits for the disk.
  for_each_in_parallel(waiting.size(), sandbox.cores() + 1, [&](size_t index) {
    Entry& entry = *waiting[index];
    const Problem& problem = problems.at(entry.submission->problem.id);
    entry.record = entry.record ? judge_in_turn(store, sandbox, problem, entry.record->id, options)
                                : submit(store, sandbox, problem, *entry.submission, options);
    entry.record->judging.tests = {};
    entry.record->submission.source.files = {};
    steps.advance();
  });
  return make_book(work, entries);
}

}  // namespace judge
