#include "judge/assist/feedback.hpp"

#include "judge/assist/explain/explain.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/model/viewer.hpp"

namespace judge {

void explain_class(GradeBook& book, Store& store, Sandbox& sandbox, const EventSink& events) {
  std::vector<Record*> failed;
  for (GradeBook::Row& row : book.rows) {
    for (auto& [problem, record] : row.results) {
      if (!record.judging.diagnosis && is_worth_explaining(record.submission.source, record.judging))
        failed.push_back(&record);
    }
  }
  if (failed.empty() || !sandbox.confined()) return;
  StepCounter steps("Explaining", failed.size(), events);
  for_each_in_parallel(failed.size(), sandbox.cores(), [&](size_t index) {
    try {
      failed[index]->judging.diagnosis = explain(store, sandbox, failed[index]->id, ignore_events);
    } catch (const std::runtime_error&) {
      // Its verdict and first difference are still told.
    }
    steps.advance();
  });
}

std::vector<Record> feedback_for(const GradeBook::Row& row, Store& store) {
  std::vector<Record> records;
  records.reserve(row.results.size());
  for (const auto& [problem, summary] : row.results)
    records.push_back(shown_to(Viewer::pupil, store.record(summary.id)));
  return records;
}

}  // namespace judge
