#include "judge/report/csv.hpp"

#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::string text_cell(std::string_view value) {
  std::string text = printable(value);
  if (trim(text).find_first_of("=+-@") == 0 || text.starts_with('\t')) text.insert(0, "'");
  // Some spreadsheets split on semicolons.
  return text.find_first_of(",;\"\n\t") == std::string::npos ? text
                                                             : '"' + replace_all(text, "\"", "\"\"") + '"';
}

// A fault of the judge must not read as a pupil's zero.
std::string score_cell(const Judging& judging) {
  return judging.verdict == Verdict::JE ? "JE" : format_score(judging.score);
}

std::string csv_line(const Strings& cells) { return join(cells, ",") + "\r\n"; }

}  // namespace

std::string history_csv(const std::vector<Record>& records) {
  std::string csv(byte_order_mark);
  csv += csv_line({"id", "submitted", "problem", "user", "verdict", "score", "max_score", "time_ms",
                   "memory_kib", "stale"});
  for (const Record& record : records) {
    const Judging& judging = record.judging;
    const bool judged = record.status == Record::Status::judged;
    csv += csv_line({std::to_string(record.id), format_date(record.submitted_at),
                     text_cell(record.submission.problem.id), text_cell(record.submission.user),
                     std::string(judged ? code(judging.verdict) : status_name(record.status)),
                     format_score(judging.score), judging.max_score ? format_score(*judging.max_score) : "",
                     std::to_string(to_ms(judging.time)), std::to_string(judging.memory / KiB),
                     record.stale ? "true" : "false"});
  }
  return csv;
}

std::string grade_book_csv(const GradeBook& book) {
  Strings heading{"person"};
  for (const std::string& problem : book.problems) heading.push_back(text_cell(problem));
  heading.emplace_back("total");
  std::string csv = std::string(byte_order_mark) + csv_line(heading);
  for (const GradeBook::Row& row : book.rows) {
    Strings cells{text_cell(row.person)};
    for (const std::string& problem : book.problems) {
      cells.push_back(row.results.contains(problem) ? score_cell(row.results.at(problem).judging) : "");
    }
    cells.push_back(format_score(row.total));
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace judge
