#include "judge/report/csv.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/contest/view.hpp"
#include "judge/model/error.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Some spreadsheets split on semicolons.
std::string quoted_cell(const std::string& text) {
  return text.find_first_of(",;\"\n\t") == std::string::npos ? text
                                                             : '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string text_cell(std::string_view value) {
  std::string text = printable(value);
  if (trim(text).find_first_of("=+-@") == 0 || text.starts_with('\t')) text.insert(0, "'");
  return quoted_cell(text);
}

// A fault of the judge must not read as a pupil's zero.
std::string score_cell(const Judging& judging) {
  return judging.verdict == Verdict::JE ? "JE" : format_score(judging.score);
}

std::string csv_line(const Strings& cells) { return join(cells, ",") + "\r\n"; }

// A lone dash or a number is no formula, and the school's system expects it as it was.
std::string roster_cell(const std::string& value) {
  return value == "-" || parse_number(value) ? value : text_cell(value);
}

// By the roster's rows. A grade that is left empty changes nothing at the school.
std::vector<std::optional<double>> final_totals(const GradeBook& book) {
  std::vector<std::optional<double>> totals(book.roster->rows.size());
  for (const GradeBook::Row& row : book.rows) {
    if (row.person.roster_row && book.is_final(row)) totals[*row.person.roster_row] = row.total;
  }
  return totals;
}

std::string moodle_worksheet(const GradeBook& book) {
  const Roster& roster = *book.roster;
  const std::optional<size_t> maximum = roster.column({"maximum grade"});
  const auto line_of = [comments = roster.column({"feedback comments"})](Strings cells) {
    for (size_t column = 0; column < cells.size(); ++column)
      cells[column] =
          column == comments ? quoted_cell(cells[column]) : roster_cell(cells[column]);  // the coach's own
    return csv_line(cells);
  };
  std::string csv = line_of(roster.heading);
  for (size_t index = 0; const std::optional<double>& total : final_totals(book)) {
    Strings cells = roster.rows[index++].cells;
    const std::string full = maximum ? cells[*maximum] : "";
    const std::optional<double> scale = parse_number(replace_all(full, ",", "."));
    if (total) {
      const double grade = scale && book.max_total > 0 ? *total / *book.max_total * *scale : *total;
      // In the sheet's own way of writing a fraction.
      cells[*roster.column({"grade"})] =
          replace_all(fmt::format("{:.2f}", grade), ".", !full.contains(',') ? "." : ",");
    }
    csv += line_of(cells);
  }
  return csv;
}

// Only the columns that name people are kept, so that no other assignment's grades are written again.
std::string canvas_gradebook(const GradeBook& book) {
  const Roster& roster = *book.roster;
  const auto line_of = [last = *roster.column({"section"})](Strings cells, const std::string& points) {
    cells.resize(last + 1);
    cells.push_back(points);
    std::ranges::transform(cells, cells.begin(), roster_cell);
    return csv_line(cells);
  };
  std::string csv = line_of(roster.heading, join(book.problems, " + ")) +
                    line_of({"Points Possible"}, book.max_total ? format_score(*book.max_total) : "");
  for (size_t index = 0; const std::optional<double>& total : final_totals(book))
    csv += line_of(roster.rows[index++].cells, total ? format_score(*total) : "");
  return csv;
}

// A roster's addresses and ids come last, for a system that finds people by them.
std::string score_table(const GradeBook& book) {
  const std::vector<size_t> more = book.roster ? book.roster->identifying_columns : std::vector<size_t>();
  Strings heading{"person"};
  for (const std::string& problem : book.problems) heading.push_back(text_cell(problem));
  heading.emplace_back("total");
  for (const size_t column : more) heading.push_back(text_cell(book.roster->heading[column]));
  std::string csv = csv_line(heading);
  for (const GradeBook::Row& row : book.rows) {
    Strings cells{text_cell(row.person.name)};
    for (const std::string& problem : book.problems)
      cells.push_back(row.results.contains(problem) ? score_cell(row.results.at(problem).judging) : "");
    cells.push_back(row.has_total() && !row.person.is_absent ? format_score(row.total) : "");
    for (const size_t column : more)
      cells.push_back(
          row.person.roster_row ? roster_cell(book.roster->rows[*row.person.roster_row].cells[column]) : "");
    csv += csv_line(cells);
  }
  return csv;
}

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
  const School school = book.roster ? book.roster->school : School::none;
  if (school != School::none && !book.doubtful_problems.empty()) {
    throw InputError(
        "most people handed in nothing for {}, so it is not clear what the grade is out of; name each "
        "problem that was set, with --problem",
        join(book.doubtful_problems, ", "));
  }
  const auto write = school == School::moodle   ? moodle_worksheet
                     : school == School::canvas ? canvas_gradebook
                                                : score_table;
  return std::string(byte_order_mark) + write(book);
}

std::string scoreboard_csv(const ContestView& view) {
  const bool by_points = view.rules().rules == Contest::Rules::ioi;
  Strings heading = by_points ? Strings{"rank", "team", "name", "score"}
                              : Strings{"rank", "team", "name", "solved", "penalty"};
  for (const ContestProblem& problem : view.problems()) {
    heading.push_back(text_cell(problem.label + (by_points ? "" : " tries")));
    if (!by_points) heading.push_back(text_cell(problem.label + " minute"));
  }
  std::string csv = std::string(byte_order_mark) + csv_line(heading);
  for (const ScoreRow& row : view.scoreboard()) {
    Strings cells{std::to_string(row.rank), text_cell(row.team->id), text_cell(row.team->name)};
    cells.append_range(by_points ? Strings{format_score(row.score)}
                                 : Strings{std::to_string(row.solved), std::to_string(row.penalty.count())});
    for (const ScoreCell& cell : row.cells) {
      cells.append_range(by_points ? Strings{cell.judged > 0 ? format_score(cell.score) : ""}
                                   : Strings{std::to_string(cell.judged),
                                             cell.solved ? std::to_string(cell.time.count()) : ""});
    }
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace judge
