#include "judge/report/feedback.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "judge/os/archive.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/report/html.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t longest_name = 150;
constexpr size_t longest_listing = 64 * KiB;

constexpr std::string_view head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { max-width: 50em; margin: 2em auto; padding: 0 1em; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
section { border-top: 1px solid #8886 }
h3 { margin-bottom: 0; font-size: 0.85em }
pre, .diagnosis { padding: 0.6em 0.8em; background: #8882; border-radius: 6px; white-space: pre-wrap }
pre { margin-top: 0.3em; font-size: 13px; tab-size: 4 }
mark { background: #f554; color: inherit }
.good { color: #1a9150 } .bad { color: #d9434e }
</style>
)";

std::string block(std::string_view label, std::string_view text) {
  return text.empty() ? "" : element("h3", label) + element("pre", text);
}

std::string failure_part(const TestResult& failure) {
  const Evidence& evidence = failure.evidence;
  const std::string message = failure.message.empty() ? "" : ": " + failure.message;
  std::string html =
      element("p", fmt::format("{} on the test {}{}.", title(failure.verdict), failure.name, message));
  if (!failure.sample && evidence.input.empty())
    return html + element("p", "That test is secret, so its data is not shown.");
  return html + block("Input", evidence.input) + block("Expected", evidence.answer) +
         block("Your output", evidence.output) + block("Standard error", evidence.errors);
}

std::string listing(const NamedFile& file, int faulty_line) {
  const std::string text = shorten(without_bom(file.bytes), longest_listing);
  std::string html = element("h3", file.name) + "<pre>";
  for (int number = 0; const std::string_view line : split_lines(text)) {
    const std::string numbered = escaped(fmt::format("{:>3}  {}", ++number, line));
    html += (number == faulty_line ? "<mark>" + numbered + "</mark>" : numbered) + "\n";
  }
  return html + "</pre>\n";
}

std::string result_part(const Record& record) {
  const Judging& judging = record.judging;
  std::string html = "<section>\n" + element("h2", record.submission.problem.id);
  if (judging.verdict == Verdict::JE)
    return html + element("p", "The judge failed, not your solution. It has no score yet.") + "</section>\n";
  html += element(judging.verdict == Verdict::AC ? "p class=good" : "p class=bad",
                  fmt::format("{} ({}): {} points", title(judging.verdict), code(judging.verdict),
                              format_points(judging.score, judging.max_score)));
  if (judging.verdict == Verdict::AC) return html + "</section>\n";
  if (const TestResult* failure = judging.first_failure()) html += failure_part(*failure);
  const Diagnosis diagnosis = judging.diagnosis.value_or(Diagnosis{});
  if (diagnosis.found_cause())
    html += element("p class=diagnosis",
                    (diagnosis.line > 0 ? fmt::format("Line {}: ", diagnosis.line) : "") + diagnosis.text);
  if (judging.verdict == Verdict::CE)
    html += block("The compiler's messages", shorten(judging.compile_log, 4 * KiB));
  const Source& source = record.submission.source;
  if (!source.is_outputs) {
    for (const NamedFile& file : source.files)
      html += listing(file, source.files.size() == 1 ? diagnosis.line : 0);
  }
  return html + "</section>\n";
}

std::string page_for(const GradeBook& book, const GradeBook::Row& row, const std::vector<Record>& records) {
  std::string html = std::string(head) + element("title", "Feedback for " + row.person.name) +
                     element("h1", row.person.name);
  if (book.is_final(row)) html += element("p", format_points(row.total, book.max_total) + " points in all.");
  if (row.person.has_unplaced_work)
    html += element("p", "Some of your files could not be judged. Ask your teacher about them.");
  for (const Record& record : records) html += result_part(record);
  for (const std::string& problem : book.problems) {
    if (!row.results.contains(problem))
      html += "<section>\n" + element("h2", problem) +
              element("p", "No solution was found among your files.") + "</section>\n";
  }
  return html;
}

// Moodle hands a file that is named in its own way back to the pupil.
std::string file_name_for(const Person& person, std::set<std::string>& taken) {
  std::string name = shorten(printable(person.name), longest_name);
  const std::string_view unfit = person.school == School::moodle ? "/\\:*?\"<>|\n\t_" : "/\\:*?\"<>|\n\t";
  std::ranges::replace_if(name, [&](char c) { return unfit.contains(c); }, ' ');
  if (name.starts_with('.') || name.starts_with('~')) name[0] = '-';
  if (person.school == School::moodle) name += "_" + person.number + "_assignsubmission_file_feedback";
  while (!taken.insert(lowercase(name)).second) name += "-";
  return name + ".html";
}

}  // namespace

size_t write_feedback(const GradeBook& book, const ResultsOf& results_of, const fs::path& folder_or_zip) {
  const TemporaryFolder scratch;
  const bool is_packed = extension_of(folder_or_zip) == ".zip";
  const fs::path folder = is_packed ? scratch.path() : folder_or_zip;
  make_folders(folder);
  std::set<std::string> taken;
  for (const GradeBook::Row& row : book.rows) {
    if (!row.person.is_absent)
      replace_file(folder / file_name_for(row.person, taken), page_for(book, row, results_of(row)));
  }
  if (is_packed) zip_folder(folder, folder_or_zip);
  return taken.size();
}

}  // namespace judge
