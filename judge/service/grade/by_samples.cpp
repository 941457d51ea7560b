#include "judge/service/grade/by_samples.hpp"

#include <algorithm>
#include <set>

#include "judge/engine/judge.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/model/task_type.hpp"

namespace judge {
namespace {

using Ids = std::set<std::string>;

constexpr size_t most_problems_tried = 100;
constexpr Duration time_for_a_sample = 1s;  // on another problem's input, a program may well never end

// The problem cut down to its samples, or to its first test if it has none.
Problem samples_of(Package package, Sandbox& sandbox) {
  if (std::ranges::none_of(package.tests, &TestCase::sample)) package.tests.at(0).sample = true;
  std::erase_if(package.tests, [](const TestCase& test) { return !test.sample; });
  package.timing.derived = false;
  package.limits.time = time_for_a_sample;
  return prepare(std::move(package), sandbox, ignore_events);
}

// "A" and "task2" mean the same problem to everyone in a class, where "main" does not.
bool is_label(const std::string& title) {
  return title.size() == 1 || (!title.empty() && std::isdigit(static_cast<unsigned char>(title.back())) != 0);
}

class Placer {
 public:
  Placer(ClassWork& work, Sandbox& sandbox, const EventSink& events)
      : work_(work), sandbox_(sandbox), events_(events) {}

  void run() {
    for (Work& piece : work_.work) {
      if (piece.problem.empty()) {
        unknown_.push_back({&piece});
      } else {
        assigned_.insert(piece.problem);
      }
    }
    // The problems that the class is known to have been set come first.
    Ids first = assigned_;
    Ids rest;
    for (const Unknown& unknown : unknown_) first.insert(unknown.piece->likely);
    first.erase("");
    for (const auto& [id, ref] : work_.candidates) {
      if (!first.contains(id)) (work_.are_chosen ? first : rest).insert(id);
    }
    has_tried_all_ = rest.size() <= most_problems_tried;
    try_on(first, Passing::all);
    if (has_tried_all_) try_on(rest, Passing::all);
    for (const Unknown& unknown : unknown_) {
      if (unknown.fits.size() != 1) continue;
      assigned_.insert(*unknown.fits.begin());
      by_title_[lowercase(unknown.piece->title)].insert(*unknown.fits.begin());
    }
    try_on(assigned_, Passing::any);  // a partial solution fails the larger ones
    for (Unknown& unknown : unknown_) settle(unknown);
    std::erase_if(work_.work, [](const Work& piece) { return piece.problem.empty(); });
  }

 private:
  enum class Passing { all, any };  // of the samples

  struct Unknown {
    Work* piece;
    Ids fits = {};
    std::optional<std::string> compile_error = {};
  };

  void try_on(const Ids& ids, Passing passing) {
    std::vector<Unknown*> waiting;
    for (Unknown& unknown : unknown_) {
      if (unknown.fits.empty()) waiting.push_back(&unknown);
    }
    if (waiting.empty() || ids.empty()) return;
    StepCounter steps("Trying unnamed work on the samples", waiting.size(), events_);
    std::vector<Problem> problems;
    for (const std::string& id : ids) {
      try {
        if (const Package& package = work_.package(id); !package.task->takes_outputs)
          problems.push_back(samples_of(package, sandbox_));
      } catch (const std::runtime_error&) {
        continue;  // no work can be placed on a problem that is broken
      }
    }
    for_each_in_parallel(waiting.size(), sandbox_.cores(), [&](size_t index) {
      for (const Problem& problem : problems) try_on(problem, passing, *waiting[index]);
      steps.advance();
    });
  }

  void try_on(const Problem& problem, Passing passing, Unknown& unknown) {
    // Only a problem's own files, such as a grader, could make it compile now.
    if (unknown.compile_error && problem.included.empty()) return;
    const Judging judging =
        judge_source(problem, unknown.piece->source, sandbox_,
                     {.all = passing == Passing::any, .samples_only = true, .in_batch = true});
    const bool passes_any = std::ranges::any_of(judging.tests, passed, &TestResult::verdict);
    if (passing == Passing::any ? passes_any : judging.verdict == Verdict::AC)
      unknown.fits.insert(problem.ref.id);
    if (judging.verdict == Verdict::CE && problem.included.empty())
      unknown.compile_error =
          judging.diagnosis ? fmt::format(" (line {}: {})", judging.diagnosis->line, judging.diagnosis->text)
                            : "";
  }

  void settle(Unknown& unknown) {
    Work& piece = *unknown.piece;
    Ids choices = unknown.fits;
    if (choices.empty() && is_label(piece.title)) choices = by_title_[lowercase(piece.title)];
    const bool is_in_doubt = choices.size() != 1 || unknown.fits.empty();
    const bool is_likely =
        choices.contains(piece.likely) || (unknown.fits.empty() && assigned_.contains(piece.likely));
    if (is_in_doubt && is_likely) choices = {piece.likely};
    if (choices.size() > 1)
      std::erase_if(choices, [&](const std::string& id) { return !assigned_.contains(id); });
    if (choices.size() == 1) {
      piece.problem = *choices.begin();
    } else {
      work_.leave_out(piece, "it is not named after a problem, and " + why_unknown(unknown));
    }
  }

  std::string why_unknown(const Unknown& unknown) const {
    if (!unknown.fits.empty())
      return "passes samples of each of " + join({unknown.fits.begin(), unknown.fits.end()}, ", ");
    Strings ids;
    for (const auto& [id, ref] : work_.candidates) ids.push_back(id);
    const std::optional<std::string> meant = nearest(unknown.piece->title, ids);
    const std::string guess = meant ? "; is it for " + *meant + "?" : "";
    if (unknown.compile_error) return "does not compile" + *unknown.compile_error + guess;
    return (has_tried_all_ ? "passes no problem's samples"
                           : "there are too many to try; choose the problems") +
           guess;
  }

  ClassWork& work_;
  Sandbox& sandbox_;
  const EventSink& events_;
  std::vector<Unknown> unknown_;
  Ids assigned_;
  std::map<std::string, Ids> by_title_;
  bool has_tried_all_ = true;
};

}  // namespace

void place_by_samples(ClassWork& work, Sandbox& sandbox, const EventSink& events) {
  Placer(work, sandbox, events).run();
}

}  // namespace judge
