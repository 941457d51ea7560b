#include "judge/service/grade/grade.hpp"

#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/report/terminal/progress.hpp"

namespace judge {
namespace {

struct Options {
  std::string folder;
  std::string problem;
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
  ClassWork work = read_class_folder(
      options.folder,
      options.problem.empty() ? std::nullopt : std::optional(OverrideOptions().find(options.problem)));
  if (work.submissions.empty() && work.unplaced.empty())
    throw InputError("{} holds no files to grade", options.folder);
  const bool has_work = !work.submissions.empty();
  Store store;
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const GradeBook book = grade(std::move(work), store, sandbox, progress.sink());
  progress.clear();

  Page page;
  write_grade_book(page, book);
  print_raw(options.json ? json_text(book) : (options.csv ? grade_book_csv(book) : page.text()));
  Page left_out(options.json || options.csv ? STDERR_FILENO : STDOUT_FILENO);
  write_unplaced(left_out, book.unplaced);
  left_out.print();
  if (!has_work) return Exit::bad_input;
  return has_judge_error(book) ? Exit::judge_failed : Exit::success;
}

}  // namespace

Command grade_command() {
  static Options options;
  return Command{"grade",
                 "Judge a class's files and print the score table",
                 "judge grade homework --csv > scores.csv",
                 {{"FOLDER", "It holds PERSON/PROBLEM.cpp; or, with --problem, PERSON.cpp", &options.folder},
                  {"--problem P", "The problem that a flat folder's files are for", &options.problem},
                  {"--csv", "Print CSV for a spreadsheet", &options.csv},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
