#include "judge/service/grade/grade.hpp"

#include <algorithm>
#include <thread>

#include "judge/compile/gcc/usual.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/model/scorer.hpp"
#include "judge/problem/revision.hpp"
#include "judge/service/grade/by_samples.hpp"
#include "judge/service/intake.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

struct Entry {
  size_t person;
  Submission submission;
  std::optional<Record> record = {};  // from an earlier run, at first
  bool is_current = false;
};

// A whole class's sources and results would take much memory.
void keep_summary(Record& record) {
  const TestResult* failure = record.judging.first_failure();
  record.judging.tests = failure == nullptr ? std::vector<TestResult>() : std::vector{*failure};
  record.submission.source.files = {};
}

// Throws InputError if the problem does not take it.
Submission submission_of(Work& piece, ClassWork& work) {
  const Package& package = work.package(piece.problem);
  const std::string& user = work.people[piece.person].name;
  check_user_name(user);
  if (!piece.source.is_outputs) {
    const Bytes limit = package.other_limits.source;
    if (std::ranges::any_of(piece.source.files,
                            [&](const NamedFile& file) { return std::ssize(file.bytes) > limit; }))
      throw InputError("it is larger than the limit of {}", format_size(limit));
    with_included_files(package, piece.source, piece.source.language);
  }
  return {package.ref, user, std::move(piece.source)};
}

std::vector<Entry> look_up(ClassWork& work, Store& store, bool confined) {
  std::map<std::string, Revision> revisions;
  std::vector<Entry> entries;
  for (Work& piece : work.pieces) {
    try {
      entries.push_back({piece.person, submission_of(piece, work)});
    } catch (const InputError& error) {
      work.leave_out(piece, error.what());
      continue;
    }
    Entry& entry = entries.back();
    if (!revisions.contains(piece.problem)) revisions[piece.problem] = Revision(work.package(piece.problem));
    if (const auto id = store.find_same(entry.submission)) {
      const Judging& judging = entry.record.emplace(store.record(*id)).judging;
      entry.is_current = judging.verdict != Verdict::JE && (judging.confined || !confined) &&
                         !revisions[piece.problem].is_stale(*entry.record);
      keep_summary(*entry.record);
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

// Of two with one score, the one that came nearer to working.
bool is_better(const Judging& one, const Judging& other) {
  return std::pair(one.score, one.verdict != Verdict::CE) >
         std::pair(other.score, other.verdict != Verdict::CE);
}

GradeBook make_book(ClassWork& work, std::vector<Entry>& entries) {
  GradeBook book;
  for (const Person& person : work.people) book.rows.push_back({person});
  std::map<std::string, std::optional<double>> max_scores;
  for (Entry& entry : entries) {
    Record& record = *entry.record;
    const std::string& problem = entry.submission.problem.id;
    if (record.judging.verdict == Verdict::JE) {
      work.unplaced.push_back({fmt::format("{}'s {}", record.submission.user, problem),
                               fmt::format("the judge failed; judge show {} says why", record.id)});
    }
    max_scores[problem] = record.judging.max_score;
    auto& results = book.rows[entry.person].results;
    if (!results.contains(problem) || is_better(record.judging, results[problem].judging))
      results[problem] = std::move(record);
  }
  for (const auto& [id, ref] : work.candidates) {
    if (work.problems_are_chosen && !max_scores.contains(id))
      max_scores[id] = Scorer(work.package(id)).total().max_score;
  }
  const auto graded =
      std::ranges::count_if(book.rows, [](const GradeBook::Row& row) { return !row.results.empty(); });
  for (const auto& [id, max_score] : max_scores) {
    book.problems.push_back(id);
    const auto count = std::ranges::count_if(
        book.rows, [&, &id = id](const GradeBook::Row& row) { return row.results.contains(id); });
    if (!work.problems_are_chosen && max_scores.size() > 1 && 2 * count <= graded)
      book.doubtful_problems.push_back(id);
    book.max_total = book.max_total && max_score ? std::optional(*book.max_total + *max_score) : std::nullopt;
  }
  for (GradeBook::Row& row : book.rows) {
    for (const auto& [id, record] : row.results) row.total += record.judging.score;
  }
  std::ranges::sort(book.rows, natural_less, [](const GradeBook::Row& row) { return row.person.name; });
  book.unplaced = std::move(work.unplaced);
  book.roster = std::move(work.roster);
  return book;
}

}  // namespace

GradeBook grade(ClassWork work, Store& store, Sandbox& sandbox, const EventSink& events) {
  place_by_samples(work, sandbox, events);
  std::vector<Entry> entries = look_up(work, store, sandbox.confined());
  std::map<std::string, const Problem> problems;
  std::vector<Entry*> waiting;
  std::vector<const Source*> sources;
  for (Entry& entry : entries) {
    if (entry.is_current) continue;
    const std::string& id = entry.submission.problem.id;
    if (work.package(id).objective == Objective::minimum)
      throw InputError("{} asks for the lowest score, so it cannot be added to a grade", id);
    if (!problems.contains(id)) problems.emplace(id, prepare(work.package(id), sandbox, events));
    waiting.push_back(&entry);
    sources.push_back(&entry.submission.source);
  }
  events({"Precompiling headers"});
  precompile_shared_openings(sources, sandbox);

  const JudgeOptions options{.in_batch = waiting.size() > sandbox.cores()};
  StepCounter steps("Grading", waiting.size(), events);
  // One more than there are cores, to fill the gap while another waits for the disk.
  for_each_in_parallel(waiting.size(), sandbox.cores() + 1, [&](size_t index) {
    Entry& entry = *waiting[index];
    const Problem& problem = problems.at(entry.submission.problem.id);
    entry.record = entry.record ? judge_in_turn(store, sandbox, problem, entry.record->id, options)
                                : submit(store, sandbox, problem, entry.submission, options);
    keep_summary(*entry.record);
    steps.advance();
  });
  return make_book(work, entries);
}

}  // namespace judge
