#include <algorithm>

#include "judge/service/grade/grade.hpp"

#include "judge/assist/feedback.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/feedback.hpp"
#include "judge/report/json/class_json.hpp"
#include "judge/report/terminal/class_views.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/service/grade/roster.hpp"

namespace judge {
namespace {

struct Options {
  ClassParameters work;
  std::string roster;
  std::string feedback;
  bool csv = false;
  bool json = false;
  SandboxOptions sandbox;
};

bool has_judge_error(const GradeBook& book) {
  for (const GradeBook::Row& row : book.rows) {
    for (const auto& [problem, record] : row.results) {
      if (record.judging.verdict == Verdict::JE) return true;
    }
  }
  return false;
}

Exit run(const Options& options) {
  ClassOptions reading{options.work.chosen_problems()};
  if (!options.roster.empty()) reading.roster = read_roster(options.roster);
  ClassWork work = read_class(options.work.folder, std::move(reading));
  if (work.pieces.empty() && work.unplaced.empty())
    throw InputError("{} holds no files to grade", options.work.folder);
  Store store;
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  GradeBook book = grade(std::move(work), store, sandbox, progress.sink());
  if (!options.feedback.empty()) explain_class(book, store, sandbox, progress.sink());
  progress.clear();

  Page page;
  write_grade_book(page, book);
  print_raw(options.json ? json_text(book) : (options.csv ? grade_book_csv(book) : page.text()));
  Page remarks(options.json || options.csv ? STDERR_FILENO : STDOUT_FILENO);
  if (!options.json && (!options.csv || !options.feedback.empty())) write_mistakes(remarks, book.mistakes());
  write_unplaced(remarks, book.unplaced);
  if (!book.notes().empty()) remarks.line().line({join(book.notes(), "\n")});
  remarks.print();
  if (!options.feedback.empty()) {
    const size_t pages = write_feedback(
        book, [&](const GradeBook::Row& row) { return feedback_for(row, store); }, options.feedback);
    remarks.line()
        .line({fmt::format("Wrote {} of feedback to {}", plural(pages, "page"), options.feedback)})
        .print();
  }
  if (std::ranges::all_of(book.rows, [](const GradeBook::Row& row) { return row.results.empty(); }))
    return Exit::bad_input;
  return has_judge_error(book) ? Exit::judge_failed : Exit::success;
}

}  // namespace

Command grade_command() {
  static Options options;
  return Command{"grade", "Judge a class's files and print the score table",
                 "judge grade export.zip --roster class.csv --csv > scores.csv", options.work.parameters(),
                 [] { return run(options); }}
      .with({{"--roster CSV",
              "The list of the class, or the school's own grading sheet, which --csv then fills in",
              &options.roster},
             {"--feedback PATH",
              "Explain the failures, and write a page for each person into this folder or zip",
              &options.feedback},
             {"--csv", "Print CSV for a spreadsheet", &options.csv},
             json_flag(options.json)})
      .with(options.sandbox.parameters());
}

}  // namespace judge
