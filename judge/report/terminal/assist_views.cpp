#include "judge/report/terminal/assist_views.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "judge/report/terminal/list_views.hpp"
#include "judge/report/terminal/record_view.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t counterexample_lines = 20;
constexpr size_t warning_lines = 6;

std::string how_it_was_found(const StressReport& report) {
  const size_t size = split_words(report.found->input).size();
  std::string text = fmt::format("Found with seed {}, after {}", report.seed, plural(report.runs, "run"));
  if (size < report.first_size)
    text += fmt::format(", and shrunk from {} tokens to {}", report.first_size, size);
  return text + ".";
}

void write_counterexample(Page& page, const Counterexample& found) {
  const TestResult& result = found.result;
  const std::string scores = fmt::format(": {} points, and the reference earns {}",
                                         format_score(result.score), format_score(found.reference_score));
  page.line({{fmt::format("{} {}", code(result.verdict), title(result.verdict)), tone_of(result.verdict)},
             passed(result.verdict) ? scores : ""});
  if (!result.message.empty()) page.line({result.message});
  page.line()
      .block("Input", found.input, counterexample_lines)
      .block("Reference's output", found.expected, counterexample_lines)
      .block("Output", found.output, counterexample_lines)
      .block("Standard error", result.evidence.errors, counterexample_lines)
      .line();
}

Row broken_row(const Rejudged& item) {
  const Record& record = item.before;
  Row row{std::to_string(record.id), record.submission.user};
  if (!item.error.empty()) {
    row.insert(row.end(), {"", item.error});
    return row;
  }
  const std::vector<TestResult>& tests = item.after.judging.tests;
  const auto worse =
      std::ranges::find_if(tests, [](const TestResult& t) { return t.verdict != Verdict::AC; });
  row.insert(row.end(), {verdict_cell(item.after), worse == tests.end()
                                                       ? item.after.judging.message
                                                       : shorten(worse->name + ": " + worse->message, 120)});
  return row;
}

}  // namespace

void write_stress(Page& page, const StressReport& report) {
  if (!report.found) {
    page.line({{"No failing input", Tone::good},
               fmt::format(" among {}, in {} and {}.", plural(report.distinct_inputs, "distinct input"),
                           plural(report.runs, "run"), format_time(report.search_time))});
    if (report.exhausted)
      page.line({{"The generator only repeats itself now, so the search was stopped.", Tone::partial}});
    return;
  }
  write_counterexample(page, *report.found);
  page.line({{how_it_was_found(report), Tone::faint}});
  if (report.validity == StressReport::Validity::inferred) {
    const std::string kept = report.kept.empty() ? "" : " Kept: " + report.kept + ".";
    page.line({{"Validity was inferred from the generator's inputs." + kept, Tone::faint}});
  }
  if (report.shrinking == StressReport::Shrinking::out_of_time)
    page.line({{"Shrinking ran out of time; --shrink-seconds gives it more.", Tone::faint}});
  if (report.shrinking == StressReport::Shrinking::generated_only)
    page.line(
        {{"There is no validator and the input's shape was not learned, so only generated inputs were tried.",
          Tone::faint}});
}

void write_added(Page& page, const std::string& problem, const AddedTests& added) {
  if (!added.names.empty()) {
    page.line({{"Added ", Tone::good},
               fmt::format("{} to {}: {}", plural(added.names.size(), "test"), problem,
                           shorten(join(added.names, ", "), 400))});
  }
  for (const std::string& note : added.notes) page.line({note});
}

void write_rechecked(Page& page, const std::vector<Rejudged>& items) {
  if (items.empty()) return;
  std::vector<Row> rows{{"ID", "User", "Now", ""}};
  for (const Rejudged& item : items) {
    if (!item.error.empty() || item.after.judging.verdict != Verdict::AC) rows.push_back(broken_row(item));
  }
  const std::string rechecked = "Rechecked " + plural(items.size(), "accepted submission") + ": ";
  if (rows.size() == 1) {
    page.line({rechecked, {"none broke", Tone::good}});
  } else {
    page.line({rechecked, {fmt::format("{} broke", rows.size() - 1), Tone::bad}}).table("rlll", rows);
  }
}

void write_watch_news(Page& page, const WatchNews& news) {
  const Judging& judging = news.record.judging;
  switch (news.kind) {
    case WatchNews::Kind::saved:
      page.line().line({{fmt::format("── {:%T} ──", fmt::localtime(news.record.submitted_at)), Tone::faint}});
      break;
    case WatchNews::Kind::retried:
      if (!passed(judging.verdict)) page.block("Compiler's warnings", judging.compile_log, warning_lines);
      page.line({{"The test that failed last time:", Tone::faint}});
      write_test(page, judging.tests.at(0));
      break;
    case WatchNews::Kind::judged:
      write_record(page, news.record, false);
      break;
    case WatchNews::Kind::diagnosed:
      write_diagnosis(page, *judging.diagnosis);
      break;
    case WatchNews::Kind::trouble:
      page.line({{"Not judged: ", Tone::bad}, news.trouble});
      break;
  }
}

void write_removed(Page& page, const std::string& problem, const RemovedTest& removed) {
  page.line({fmt::format("Removed {} from {}", removed.name, problem)});
  if (removed.rechecked.empty()) return;
  std::vector<Rejudged> changed = removed.rechecked;
  std::erase_if(changed, [](const Rejudged& item) {
    return item.error.empty() && item.after.judging.verdict == item.before.judging.verdict;
  });
  page.line(
      {fmt::format("Rechecked {} that ran on it: {} changed", plural(removed.rechecked.size(), "submission"),
                   changed.empty() ? "no verdict" : plural(changed.size(), "verdict"))});
  if (!changed.empty()) write_rejudged(page, changed);
}

}  // namespace judge
