#include "judge/report/terminal/list_views.hpp"

#include <fmt/core.h>

#include "judge/report/words.hpp"

namespace judge {
namespace {

std::string size_on_disk(const fs::path& file) {
  std::error_code not_made_yet;
  const auto size = static_cast<Bytes>(fs::file_size(file, not_made_yet));
  return not_made_yet ? "" : format_size(size);
}

Span remarks(const Record& record) {
  Strings words;
  if (record.stale) words.emplace_back("stale");
  if (record.submission.samples_only) words.emplace_back("samples only");
  if (!record.submission.only_test.empty()) words.push_back("only " + record.submission.only_test);
  if (record.submission.problem.overrides.any()) words.emplace_back("own settings");
  if (!record.judging.confined) words.emplace_back("unconfined");
  return {join(words, ", "), Tone::faint};
}

}  // namespace

void write_problems(Page& page, const std::vector<ProblemEntry>& entries) {
  std::vector<Row> rows{{"Problem", "Title", "Kind", "Time", "Memory", "Tests", "Best", ""}};
  for (const auto& [package, best, error] : entries) {
    if (!error.empty()) continue;
    const Limits& limits = package.limits;
    rows.push_back({{package.ref.id, Tone::strong},
                    package.title(),
                    kind_name(package),
                    limits.time == Duration{} ? "derived" : format_time(limits.time),
                    format_size(limits.memory),
                    std::to_string(package.tests.size()),
                    best ? verdict_cell(*best) : Span("-", Tone::faint),
                    best ? remarks(*best) : ""});
  }
  page.table("lllrrrll", rows);
  for (const ProblemEntry& entry : entries) {
    if (!entry.error.empty())
      page.line({{entry.package.ref.id, Tone::bad}, " cannot be read: " + entry.error});
  }
}

void write_tests(Page& page, const Package& package) {
  std::vector<Row> rows{{"Test", "Input", "Answer", package.scored ? "Points" : "", ""}};
  for (const TestCase& test : package.tests) {
    const bool has_points = package.scored && test.max_score > 0;
    rows.push_back({test.name,
                    size_on_disk(test.input),
                    size_on_disk(test.answer),
                    has_points ? format_score(*test.max_score) : "",
                    {test.added ? "added by you" : "", Tone::good}});
  }
  page.table("lrrrl", rows);
}

void write_history(Page& page, const std::vector<Record>& records) {
  std::vector<Row> rows{{"ID", "When", "Problem", "User", "Verdict", "Time", "Memory", ""}};
  for (const Record& record : records) {
    const Judging& judging = record.judging;
    const bool ran = judging.memory > 0;
    rows.push_back({std::to_string(record.id), format_date(record.submitted_at), record.submission.problem.id,
                    record.submission.user, verdict_cell(record), ran ? format_time(judging.time) : "",
                    ran ? format_size(judging.memory) : "", remarks(record)});
  }
  page.table("rllllrrl", rows);
}

void write_best_by_test(Page& page, const std::vector<TestBest>& tests) {
  std::vector<Row> rows{{"Test", "Best", "Submission"}};
  double total = 0;
  std::optional<double> possible = 0;
  for (const TestBest& test : tests) {
    rows.push_back(
        {test.test,
         {format_points(test.score, test.max_score), test.score == test.max_score ? Tone::good : Tone::plain},
         test.submission == 0 ? "-" : std::to_string(test.submission)});
    total += test.score;
    possible = possible && test.max_score ? std::optional(*possible + *test.max_score) : std::nullopt;
  }
  rows.push_back({{"Together", Tone::strong}, {format_points(total, possible), Tone::strong}});
  page.table("lrr", rows);
}

void write_rejudged(Page& page, const std::vector<Rejudged>& items) {
  std::vector<Row> rows{{"ID", "Problem", "User", "Was", "Now", ""}};
  for (const auto& [before, after, error, judge_failed] : items) {
    const TestResult* failure = after.judging.first_failure();
    rows.push_back(
        {std::to_string(before.id), before.submission.problem.id, before.submission.user,
         verdict_cell(before), error.empty() ? verdict_cell(after) : Span("not judged", Tone::partial),
         failure != nullptr ? "on " + failure->name : shorten(error + after.judging.message, 200)});
  }
  page.table("rlllll", rows);
}

void write_findings(Page& page, const std::vector<Finding>& findings) {
  for (const Finding& finding : findings) {
    const Span states[] = {{"ok     ", Tone::good}, {"lacking", Tone::partial}, {"broken ", Tone::bad}};
    page.line({states[static_cast<size_t>(finding.state)],
               fmt::format("  {:<10}{}", finding.subject + " ", finding.detail)});
    if (!finding.remedy.empty()) page.line({{fmt::format("{:19}{}", "", finding.remedy), Tone::strong}});
  }
}

void write_unplaced(Page& page, const std::vector<LeftOut>& files, const std::string& heading) {
  if (!files.empty()) page.line().line({{heading, Tone::partial}});
  for (const auto& [file, reason] : files) page.line({"  " + file + ": " + reason});
}

}  // namespace judge
