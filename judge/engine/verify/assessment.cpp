#include "judge/engine/verify/assessment.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/model/scorer.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/glob.hpp"

namespace judge {
namespace {

using Bound = Expectation::Bound;

bool among(const std::vector<Verdict>& verdicts, Verdict verdict) {
  return std::ranges::contains(verdicts, verdict);
}

// Leaves out the verdicts that packages have no word for, when they only accompany another.
std::string either_of(const std::vector<Verdict>& verdicts) {
  Strings names;
  for (const Verdict verdict : verdicts) {
    const bool implied = verdicts.size() > 1 && (verdict == Verdict::PA || verdict == Verdict::OLE ||
                                                 (verdict == Verdict::MLE && among(verdicts, Verdict::RE)));
    if (!implied && !std::ranges::contains(names, code(verdict))) names.emplace_back(code(verdict));
  }
  return join(names, " or ");
}

std::string describe(const TestResult& result) {
  const std::string_view cause = std::string_view(result.message).substr(0, result.message.find('\n'));
  return fmt::format("{} on {}{}", code(result.verdict), result.name,
                     cause.empty() ? "" : " (" + shorten(cause, 120) + ")");
}

std::vector<const TestResult*> covered_results(const Package& package, const Expectation& expectation,
                                               const SolutionReport& report) {
  std::vector<const TestResult*> results;
  for (size_t test = 0; test < report.results.size(); ++test) {
    if (report.results[test] && covers(expectation, package.tests[test]))
      results.push_back(&*report.results[test]);
  }
  return results;
}

bool has_required(const Expectation& expectation, const std::vector<const TestResult*>& results) {
  return expectation.required.empty() || std::ranges::any_of(results, [&](const TestResult* result) {
           return among(expectation.required, result->verdict);
         });
}

bool has_message(const Expectation& expectation, const std::vector<const TestResult*>& results) {
  return expectation.message.empty() || std::ranges::any_of(results, [&](const TestResult* result) {
           return (result->message + result->judge_message).contains(expectation.message);
         });
}

bool may_end_in(Verdict verdict, const Solution& solution) {
  return std::ranges::any_of(solution.expectations, [&](const Expectation& expectation) {
    return among(expectation.overall, verdict);
  });
}

void file_report(SolutionReport report, Verification& verification) {
  for (const std::string& fault : report.faults) verification.faults.push_back(report.name + ": " + fault);
  verification.solutions.push_back(std::move(report));
}

class Assessor {
 public:
  Assessor(const Package& package, const GroupGrader& grader, const Solution& solution,
           SolutionReport& report, Verification& verification)
      : package_(package),
        grader_(grader),
        solution_(solution),
        report_(report),
        verification_(verification) {}

  void run() {
    add_up();
    for (const Expectation& expectation : solution_.expectations) {
      const std::vector<const TestResult*> results = covered_results(package_, expectation, report_);
      check_permitted(expectation, results);
      check_required(expectation, results);
      check_score(expectation);
      note_margin(expectation, results);
    }
    look_over_failures();
  }

 private:
  void add_up() {
    Scorer scorer(package_, grader_);
    for (size_t test = 0; test < report_.results.size(); ++test) {
      if (!report_.results[test]) continue;
      if (!scorer.wanted(test)) uncounted_.push_back(&*report_.results[test]);
      scorer.record(test, *report_.results[test]);
    }
    const Total total = scorer.total();
    report_.verdict = total.verdict;
    report_.score = total.score;
    report_.groups = total.groups;
  }

  // Legacy scoring packages count any score as accepted, so their authors file solutions loosely.
  bool is_legacy() const { return package_.legacy; }
  bool is_accepted_in_part() const {
    return is_legacy() && solution_.accepted && report_.verdict == Verdict::PA;
  }

  void check_permitted(const Expectation& expectation, const std::vector<const TestResult*>& results) {
    const auto stray = std::ranges::find_if(results, [&](const TestResult* result) {
      return !expectation.permitted.empty() && result->verdict != Verdict::JE &&
             !among(expectation.permitted, result->verdict);
    });
    if (stray == results.end() || is_accepted_in_part()) return;
    const std::string complaint =
        fmt::format("{}, but only {} is permitted", describe(**stray), either_of(expectation.permitted));
    // The tools that legacy packages were made with never ran a test past the deciding one.
    const bool is_decided =
        !expectation.required.empty() && has_required(expectation, {results.begin(), stray});
    if (is_legacy() && (is_decided || std::ranges::contains(uncounted_, *stray))) {
      verification_.warnings.push_back(report_.name + ": past the test that decides its verdict, " +
                                       complaint);
    } else {
      report_.faults.push_back(complaint);
    }
  }

  void check_required(const Expectation& expectation, const std::vector<const TestResult*>& results) {
    const std::string where = expectation.tests.empty() ? "" : " in " + expectation.tests;
    if (!has_required(expectation, results)) {
      report_.faults.push_back(fmt::format("no test{} gives {}", where, either_of(expectation.required)));
    }
    if (!has_message(expectation, results)) {
      report_.faults.push_back(fmt::format("the checker never says \"{}\"{}", expectation.message, where));
    }
    if (!expectation.overall.empty() && !among(expectation.overall, report_.verdict)) {
      report_.faults.push_back(
          fmt::format("it gets {}, not {}", code(report_.verdict), either_of(expectation.overall)));
    }
  }

  void check_score(const Expectation& expectation) {
    const std::optional<double> max_score = package_.groups[0].max_score;
    if (expectation.partial && max_score && report_.verdict == Verdict::AC && is_legacy()) {
      verification_.warnings.push_back(report_.name + ": it gets the full score");
    } else if (expectation.partial && max_score && report_.verdict != Verdict::PA) {
      report_.faults.push_back(fmt::format("it scores {} of {}, which is not a partial score",
                                           format_score(report_.score), format_score(*max_score)));
    }
    if (!expectation.score) return;
    const auto [low, high] = *expectation.score;
    const auto check = [&, low = low, high = high](double score, const std::string& where) {
      constexpr double slack = 1e-6;
      if (score >= low - slack && score <= high + slack) return;
      report_.faults.push_back(fmt::format("it scores {}{}, not {}{}", format_score(score), where,
                                           format_score(low),
                                           low == high ? "" : " to " + format_score(high)));
    };
    if (expectation.tests.empty() || expectation.tests == "secret") return check(own_score(), "");
    for (const GroupResult& group : report_.groups) {
      if (glob_matches(expectation.tests, group.name)) check(group.score, " in " + group.name);
    }
  }

  // The authors knew nothing of the tests that the user added.
  double own_score() const {
    if (!package_.scored || !package_.tests.back().added) return report_.score;
    Scorer scorer(package_, grader_);
    for (size_t test = 0; !package_.tests[test].added; ++test) {
      if (report_.results[test]) scorer.record(test, *report_.results[test]);
    }
    return scorer.total().score;
  }

  void note_margin(const Expectation& expectation, const std::vector<const TestResult*>& results) {
    if (results.empty() || expectation.bound == Bound::none) return;
    const TestResult& slowest = *std::ranges::max(results, {}, [](const TestResult* result) {
      return std::pair(result->verdict == Verdict::TLE, result->time);
    });
    const Duration allowed = scaled(package_.limits.time, package_.timing.too_slow_margin);
    // A program that sleeps is stopped by the clock, and its CPU time says nothing.
    const bool stopped =
        slowest.verdict == Verdict::TLE && (slowest.time >= allowed || slowest.time < package_.limits.time);
    const Margin margin{report_.name, slowest.name, stopped ? allowed : slowest.time, stopped};
    const bool lower = expectation.bound == Bound::lower;
    std::optional<Margin>& nearest = lower ? verification_.slowest_in_time : verification_.fastest_too_slow;
    if (!nearest || (lower ? margin.time > nearest->time : margin.time < nearest->time)) nearest = margin;
  }

  void look_over_failures() {
    std::vector<const TestResult*> failures = covered_results(package_, {}, report_);
    std::erase_if(failures, [](const TestResult* result) { return passed(result->verdict); });
    const auto broken = std::ranges::find(failures, Verdict::JE, &TestResult::verdict);
    if (broken != failures.end() && !may_end_in(Verdict::JE, solution_))
      report_.faults.push_back(describe(**broken));
    if (failures.size() == 1 && package_.tests.size() > 1 && !solution_.label.empty() &&
        report_.faults.empty()) {
      report_.only_caught_by = failures[0]->name;
    }
    if (is_accepted_in_part() || (solution_.accepted && failures.empty() && report_.faults.empty() &&
                                  report_.verdict != Verdict::AC)) {
      verification_.warnings.push_back(fmt::format("{}: it is accepted with a score of only {}", report_.name,
                                                   format_score(report_.score)));
    }
  }

  const Package& package_;
  const GroupGrader& grader_;
  const Solution& solution_;
  SolutionReport& report_;
  Verification& verification_;
  std::vector<const TestResult*> uncounted_;
};

}  // namespace

bool expectations_need(const Package& package, const Solution& solution, const SolutionReport& so_far,
                       size_t test) {
  return std::ranges::any_of(solution.expectations, [&](const Expectation& expectation) {
    if (!covers(expectation, package.tests[test])) return false;
    const std::vector<const TestResult*> results = covered_results(package, expectation, so_far);
    const bool must_be_quick = !expectation.tests.empty() && expectation.bound == Bound::lower;
    return must_be_quick || !has_required(expectation, results) || !has_message(expectation, results);
  });
}

void assess_compile_error(const Solution& solution, const std::string& log, Verification& verification) {
  SolutionReport report{.name = solution.program.name, .label = solution.label, .verdict = Verdict::CE};
  if (!may_end_in(Verdict::CE, solution)) {
    const std::vector<std::string_view> lines = split_lines(log);
    const auto error =
        std::ranges::find_if(lines, [](std::string_view line) { return lowercase(line).contains("error"); });
    const std::string complaint = "it does not compile: " + shorten(error == lines.end() ? log : *error, 200);
    if (solution.label.empty()) {
      verification.warnings.push_back(report.name + ": " + complaint);
    } else {
      report.faults = {complaint};
    }
  }
  file_report(std::move(report), verification);
}

void assess(const Package& package, const GroupGrader& grader, const Solution& solution,
            SolutionReport report, Verification& verification) {
  Assessor(package, grader, solution, report, verification).run();
  file_report(std::move(report), verification);
}

}  // namespace judge
