#include "judge/report/terminal/diff_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/report/words.hpp"

namespace judge {
namespace {

void write_hunk(Page& page, const Hunk& hunk) {
  const auto lines_without = [&](char mark) {
    return std::ssize(hunk.lines) - std::ranges::count(hunk.lines, mark, &Hunk::Line::mark);
  };
  page.line({{fmt::format("@@ -{},{} +{},{} @@", hunk.old_start, lines_without('+'), hunk.new_start,
                          lines_without('-')),
              Tone::faint}});
  for (const auto& [mark, text] : hunk.lines)
    page.line({{mark + text, mark == ' ' ? Tone::plain : mark == '+' ? Tone::good : Tone::bad}});
}

void write_file_change(Page& page, const FileChange& file) {
  if (file.hunks.empty()) {
    const char* how = file.old_name.empty() ? "is new" : file.new_name.empty() ? "is gone" : "differs";
    page.line({fmt::format("{} {}", file.new_name.empty() ? file.old_name : file.new_name, how)});
    return;
  }
  page.line({{"--- " + file.old_name, Tone::strong}}).line({{"+++ " + file.new_name, Tone::strong}});
  for (const Hunk& hunk : file.hunks) write_hunk(page, hunk);
}

// "WA → AC", or just "AC" if it is the same in both.
std::string transition(const TestChange& test, const auto& describe) {
  const std::string before = test.before ? std::string(describe(*test.before)) : "–";
  const std::string after = test.after ? std::string(describe(*test.after)) : "–";
  return before == after ? after : before + " → " + after;
}

Row row_of(const TestChange& test, bool scored) {
  const bool is_same = test.before && test.after && test.before->verdict == test.after->verdict;
  const Tone tone = is_same || !test.after ? Tone::plain : tone_of(test.after->verdict);
  Row row{test.name, {transition(test, [](const TestResult& t) { return code(t.verdict); }), tone}};
  if (scored) row.emplace_back(transition(test, [](const TestResult& t) { return format_score(t.score); }));
  row.emplace_back(transition(test, [](const TestResult& t) { return format_time(t.time); }));
  return row;
}

}  // namespace

void write_diff(Page& page, const SubmissionDiff& diff) {
  for (const FileChange& file : diff.files) write_file_change(page, file);
  if (diff.files.empty()) page.line({"The sources are the same."});
  page.line();

  const Judging& before = diff.before.judging;
  const Judging& after = diff.after.judging;
  const bool scored = before.scored || after.scored;
  std::vector<Row> rows{scored ? Row{"Test", "Verdict", "Points", "Time"} : Row{"Test", "Verdict", "Time"}};
  for (const TestChange& test : diff.tests) rows.push_back(row_of(test, scored));
  if (!diff.tests.empty()) page.table(scored ? "llll" : "lll", rows).line();
  page.line({fmt::format("Submission {} → {}: ", diff.before.id, diff.after.id), verdict_cell(diff.before),
             " → ", verdict_cell(diff.after),
             fmt::format(", {} → {}", format_time(before.time), format_time(after.time))});
  if (diff.before.submission.problem.id != diff.after.submission.problem.id) {
    page.line({{"They are for different problems.", Tone::partial}});
  } else if (before.fingerprint != after.fingerprint && !before.tests.empty() && !after.tests.empty()) {
    page.line({{"They were judged with different tests or limits.", Tone::partial}});
  }
}

}  // namespace judge
