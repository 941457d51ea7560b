#include "judge/report/terminal/record_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/report/terminal/transcript_view.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t excerpt_lines = 6;
constexpr size_t log_lines = 30;

Span code_cell(Verdict verdict) { return {std::string(code(verdict)), tone_of(verdict)}; }

bool ran_a_program(const Record& record) { return !record.submission.source.is_outputs; }

void write_test_table(Page& page, const Record& record) {
  const bool scored = record.judging.scored && record.judging.groups.empty();
  const bool timed = ran_a_program(record);
  const auto row_of = [&](const Span& name, const Span& verdict, const Span& points, const Span& time,
                          const Span& memory, const Span& message) {
    Row row{name, verdict};
    if (scored) row.push_back(points);
    if (timed) row.insert(row.end(), {time, memory});
    row.push_back(message);
    return row;
  };
  std::vector<Row> rows{row_of("Test", "", "Points", "Time", "Memory", "")};
  for (const TestResult& test : record.judging.tests) {
    rows.push_back(row_of(test.name, code_cell(test.verdict), format_points(test.score, test.max_score),
                          format_time(test.time), format_size(test.memory), shorten(test.message, 120)));
  }
  page.table(std::string("ll") + (scored ? "r" : "") + (timed ? "rr" : "") + "l", rows).line();
}

void write_group_table(Page& page, const std::vector<GroupResult>& groups) {
  std::vector<Row> rows{{"Group", "", "Points"}};
  for (const GroupResult& group : groups) {
    rows.push_back({group.name, group.skipped ? Span("skipped", Tone::faint) : code_cell(group.verdict),
                    format_points(group.score, group.max_score)});
  }
  page.table("llr", rows).line();
}

void write_evidence(Page& page, const TestResult& test, size_t transcript_lines) {
  const Evidence& evidence = test.evidence;
  page.block("Input", evidence.input, excerpt_lines);
  write_transcript(page, "Transcript", evidence.transcript, transcript_lines);
  if (test.verdict == Verdict::WA && evidence.transcript.empty()) {
    const bool is_later = evidence.mismatch && evidence.mismatch->line > 1;
    const std::string from = is_later ? fmt::format(", from line {}", evidence.mismatch->line) : "";
    page.block((evidence.mismatch ? "Expected" : "Jury's answer") + from, evidence.answer, excerpt_lines);
    page.block("Output" + from, evidence.output, excerpt_lines);
  }
  page.block("Standard error", evidence.errors, 2 * excerpt_lines);
}

// Without what GCC says of the library's own headers, which can run to thousands of lines.
std::vector<std::string_view> own_messages(const std::vector<std::string_view>& lines) {
  std::vector<std::string_view> kept;
  bool in_library = false;
  for (const std::string_view line : lines) {
    const bool is_chain = line.starts_with("In file included from") || trim(line).starts_with("from ");
    const bool is_librarys = trim(line).starts_with('/') && line.contains("/include/");
    // What follows a cut in the log starts anywhere, so it stays out until the next message.
    if (is_chain || is_librarys || line == "[...]") {
      in_library = true;
    } else if (!line.starts_with(' ') && (line.contains(": ") || !in_library)) {
      in_library = false;
    }
    if (!in_library) kept.push_back(line);
  }
  return kept;
}

void write_compile_error(Page& page, const Record& record, bool in_full) {
  const std::optional<Diagnosis>& diagnosis = record.judging.diagnosis;
  if (diagnosis) {
    write_diagnosis(page, *diagnosis);
    page.line();
  }
  const std::vector<std::string_view> all = split_lines(record.judging.compile_log);
  const std::vector<std::string_view> lines = in_full || !diagnosis ? all : own_messages(all);
  for (size_t i = 0; i < lines.size(); ++i) {
    // The last line may name a limit.
    if (in_full || i < log_lines || i + 1 == lines.size()) page.line({shorten(lines[i], 400)});
  }
  if (in_full || std::min(lines.size(), log_lines + 1) == all.size()) return;
  page.line(
      {{fmt::format("… the rest: {}", record.id == 0 ? "--json" : fmt::format("judge show {}", record.id)),
        Tone::faint}});
}

void write_headline(Page& page, const Record& record) {
  const Judging& judging = record.judging;
  const TestResult* failure = judging.first_failure();
  std::string rest;
  if (judging.scored && !judging.tests.empty()) {
    rest = fmt::format(": {} points", format_points(judging.score, judging.max_score));
  } else if (!record.submission.only_test.empty()) {
    rest = judging.tests.empty() ? "" : " on " + record.submission.only_test + " alone";
  } else if (failure != nullptr) {
    rest = fmt::format(" on {} (test {} of {})", failure->name, failure - judging.tests.data() + 1,
                       judging.test_count);
  } else if (judging.verdict == Verdict::AC) {
    rest =
        ": " + plural(judging.tests.size(), record.submission.samples_only ? "sample" : "test") + " passed";
  }
  page.line({{fmt::format("{} {}", code(judging.verdict), title(judging.verdict)), tone_of(judging.verdict)},
             rest});
  if (!judging.message.empty()) page.line({judging.message});
}

void write_footer(Page& page, const Record& record) {
  const Judging& judging = record.judging;
  if (ran_a_program(record) && !judging.tests.empty()) {
    page.line(
        {fmt::format("Time {} of {}{}, memory {} of {}", format_time(judging.time),
                     judging.time_limit_is_provisional ? "at least " : "", format_time(judging.time_limit),
                     format_size(judging.memory), format_size(judging.memory_limit))});
  }
  if (record.id == 0) return;  // it was not stored
  page.line({{fmt::format("Submission {} to {} by {}, {}", record.id, record.submission.problem.id,
                          record.submission.user, format_date(record.submitted_at)),
              Tone::faint}});
  if (!judging.confined) page.line({{"It ran unconfined.", Tone::partial}});
  if (record.rejudging) {
    page.line({{"It is being judged again.", Tone::partial}});
  } else if (!record.rejudge_failure.empty()) {
    page.line({{"It could not be judged again: ", Tone::partial}, record.rejudge_failure});
  } else if (record.stale) {
    page.line({{"This verdict is stale", Tone::partial},
               fmt::format(": the problem has changed since. Run: judge rejudge {}", record.id)});
  }
}

}  // namespace

void write_record(Page& page, const Record& record, bool list_tests) {
  const Judging& judging = record.judging;
  if (record.status != Record::Status::judged) {
    page.line({verdict_cell(record), judging.message.empty() ? "" : ": " + judging.message});
    return write_footer(page, record);
  }
  const bool has_table = !judging.tests.empty() && (list_tests || (judging.scored && judging.groups.empty()));
  if (judging.verdict != Verdict::CE) page.block("Compiler's warnings", judging.compile_log, excerpt_lines);
  if (has_table) write_test_table(page, record);
  if (!judging.groups.empty()) write_group_table(page, judging.groups);
  write_headline(page, record);

  const TestResult* failure = judging.first_failure();
  if (judging.verdict == Verdict::CE) {
    write_compile_error(page, record, list_tests);
  } else if (failure != nullptr && ran_a_program(record) && judging.verdict != Verdict::AC) {
    page.line({(judging.scored ? failure->name + ": " : "") + failure->message}).line();
    write_evidence(page, *failure, 3 * excerpt_lines);
    page.line();
  } else if (!has_table) {
    const auto refused = [](const TestResult& test) { return test.message.contains("the sandbox refused"); };
    if (const auto test = std::ranges::find_if(judging.tests, refused); test != judging.tests.end())
      page.line({test->name + ": " + test->message});
  }
  if (judging.diagnosis && judging.verdict != Verdict::CE) {
    write_diagnosis(page, *judging.diagnosis);
    page.line();
  }
  write_footer(page, record);
}

void write_test(Page& page, const TestResult& test) {
  const std::string points =
      test.max_score == 0 ? "" : format_points(test.score, test.max_score) + " points, ";
  page.line({code_cell(test.verdict), fmt::format(" on {}: {}{}, {}", test.name, points,
                                                  format_time(test.time), format_size(test.memory))});
  if (!test.message.empty()) page.line({test.message});
  if (!test.message.contains(test.judge_message))
    page.line({{"For the jury: ", Tone::faint}, test.judge_message});
  write_evidence(page, test, SIZE_MAX);
}

void write_diagnosis(Page& page, const Diagnosis& diagnosis) {
  const std::string_view text = diagnosis.text;
  const std::string first(text.substr(0, text.find('\n')));
  if (diagnosis.line == 0) {
    page.line({{first, diagnosis.found_cause() ? Tone::strong : Tone::plain}});
  } else {
    page.line({{fmt::format("Line {}: {}", diagnosis.line, first), Tone::strong}});
    page.line({{fmt::format("{:>5} | ", diagnosis.line), Tone::faint}, diagnosis.source_line});
  }
  if (first.size() < text.size()) page.line({std::string(text.substr(first.size() + 1))});
  page.block("That input", diagnosis.input, 2 * excerpt_lines);
}

void write_run_start(Page& page, const RunReport& report) {
  const Judging& judging = report.judging;
  if (judging.verdict != Verdict::CE) {
    page.block("Compiler's warnings", judging.compile_log, excerpt_lines);
  } else {
    write_record(page, {.submission = {}, .judging = judging}, false);
  }
}

void write_run_end(Page& page, const RunReport& report) {
  const Judging& judging = report.judging;
  if (judging.verdict != Verdict::AC)
    page.line(
        {{fmt::format("{} {}", code(judging.verdict), title(judging.verdict)), tone_of(judging.verdict)}});
  if (const std::string& message = judging.tests.at(0).message; !message.empty()) page.line({message});
  page.line({{fmt::format("Time {}, memory {}", format_time(judging.time), format_size(judging.memory)),
              Tone::faint}});
}

void write_judgings(Page& page, const std::vector<Judging>& judgings) {
  std::vector<Row> rows{{"Judging", "", "Score", "Tests", "Time", "Toolchain"}};
  for (const Judging& judging : judgings) {
    rows.push_back({std::to_string(rows.size()), code_cell(judging.verdict),
                    format_points(judging.score, judging.max_score), std::to_string(judging.test_count),
                    format_time(judging.time), judging.toolchain});
  }
  page.table("rlrrrl", rows);
}

}  // namespace judge
