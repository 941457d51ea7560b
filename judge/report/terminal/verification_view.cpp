#include "judge/report/terminal/verification_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t tests_per_block = 10;
constexpr size_t tests_per_row = 6 * tests_per_block;
constexpr size_t most_findings_shown = 40;

void write_summary(Page& page, const Verification& found) {
  page.line({{found.problem, Tone::strong},
             fmt::format(": {}, {}", plural(found.tests.size(), "test"),
                         plural(found.solutions.size(), "solution"))});
  if (found.validators > 0) {
    page.line({{"Inputs      ", Tone::faint},
               fmt::format("{} of {} pass {}", found.valid_inputs, found.tests.size(),
                           plural(found.validators, "validator")),
               found.rejected_bad_inputs > 0
                   ? "; " + plural(found.rejected_bad_inputs, "invalid one") + " rejected"
                   : ""});
  }
  if (found.checked_outputs > 0) {
    page.line({{"Checker     ", Tone::faint}, "right on " + plural(found.checked_outputs, "example output")});
  }
  if (found.reused_runs > 0)
    page.line({{"Reused      ", Tone::faint},
               plural(found.reused_runs, "unchanged run") + "; --fresh repeats them"});
  if (found.time_limit == Duration{}) return;
  page.line({{"Time limit  ", Tone::faint},
             format_time(found.time_limit),
             found.timing.derived ? ", derived" : ""});
  const auto write_margin = [&](const char* label, const std::optional<Margin>& run) {
    if (!run) return;
    const char* bound = run->stopped ? "over " : "";
    page.line(
        {{label, Tone::faint},
         fmt::format("{}{}, or {:.0f}% of the limit: {} on {}", bound, format_time(run->time),
                     100 * to_seconds(run->time) / to_seconds(found.time_limit), run->solution, run->test)});
  };
  write_margin("  in time   ", found.slowest_in_time);
  write_margin("  too slow  ", found.fastest_too_slow);
}

void write_solutions(Page& page, const Verification& found) {
  std::vector<Row> rows{
      {"Solution", "Verdict", found.scored ? "Score" : "", "Slowest", "First failure", "Label"}};
  for (const SolutionReport& solution : found.solutions) {
    const TestResult* slowest = solution.slowest();
    const auto failure = std::ranges::find_if(
        solution.results, [](const auto& result) { return result && !passed(result->verdict); });
    const bool name_shows_label = solution.label.empty() || solution.name.starts_with(solution.label + "/");
    rows.push_back({name_shows_label ? solution.name : fmt::format("{} ({})", solution.name, solution.label),
                    {std::string(code(solution.verdict)), tone_of(solution.verdict)},
                    found.scored ? format_points(solution.score, found.max_score) : "",
                    slowest != nullptr ? format_time(slowest->time) : "",
                    failure != solution.results.end() ? (*failure)->name : "",
                    solution.faults.empty() ? Span("holds") : Span("FAILS", Tone::bad)});
  }
  page.line().table("llrrll", rows);
}

Span block_of(const SolutionReport& solution, size_t first, size_t end) {
  Span block;
  for (size_t test = first; test < std::min(end, solution.results.size()); ++test) {
    const std::optional<TestResult>& result = solution.results[test];
    block.text += !result ? '-' : result->verdict == Verdict::AC ? '.' : code(result->verdict)[0];
    if (result && result->verdict != Verdict::AC && block.tone != Tone::bad)
      block.tone = tone_of(result->verdict);
  }
  return block;
}

void write_grid(Page& page, const Verification& found) {
  for (size_t first = 0; first < found.tests.size(); first += tests_per_row) {
    const size_t end = std::min(first + tests_per_row, found.tests.size());
    std::vector<Row> rows{{"Test"}};
    for (const SolutionReport& solution : found.solutions) rows.push_back({solution.name});
    for (size_t block = first; block < end; block += tests_per_block) {
      rows[0].emplace_back(std::to_string(block + 1));
      for (size_t index = 0; index < found.solutions.size(); ++index) {
        rows[index + 1].push_back(block_of(found.solutions[index], block, block + tests_per_block));
      }
    }
    page.line().table(std::string(rows[0].size(), 'l'), rows);
  }
  page.line(
      {{". accepted, - not run, or a verdict's first letter; in the order of `judge tests`", Tone::faint}});
}

void write_findings(Page& page, const Span& heading, const Strings& findings) {
  if (findings.empty()) return;
  page.line().line({heading});
  for (size_t index = 0; index < std::min(findings.size(), most_findings_shown); ++index) {
    page.line({"  " + replace_all(trim(findings[index]), "\n", "\n    ")});
  }
  if (findings.size() > most_findings_shown) {
    page.line({{fmt::format("  and {} more; --json lists them all", findings.size() - most_findings_shown),
                Tone::faint}});
  }
}

}  // namespace

void write_verification(Page& page, const Verification& verification) {
  write_summary(page, verification);
  if (!verification.solutions.empty()) {
    write_solutions(page, verification);
    write_grid(page, verification);
  }
  Strings narrowly_caught;
  for (const SolutionReport& solution : verification.solutions) {
    if (!solution.only_caught_by.empty())
      narrowly_caught.push_back(solution.name + ": " + solution.only_caught_by);
  }
  write_findings(page, {"Caught by only one test", Tone::strong}, narrowly_caught);
  write_findings(page, {"Skipped", Tone::strong}, verification.skipped);
  write_findings(page, {"Warnings", Tone::partial}, verification.warnings);
  write_findings(page, {"Faults", Tone::bad}, verification.faults);
  const size_t faults = verification.faults.size();
  page.line().line({faults == 0 ? Span("No faults found", Tone::good)
                                : Span(plural(faults, "fault") + " found", Tone::bad)});
}

}  // namespace judge
