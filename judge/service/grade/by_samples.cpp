#include "judge/service/grade/by_samples.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "judge/engine/judge.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/model/task_type.hpp"

namespace judge {
namespace {

using Ids = std::set<std::string>;

constexpr size_t most_problems_tried = 100;
constexpr size_t sources_at_a_time = 4;
constexpr Duration time_for_a_sample = 1s;  // on another problem's input, a program may well never end

// The problem cut down to its samples, or to its first test if it has none.
Problem samples_of(Package package, Sandbox& sandbox, const std::stop_token& stop) {
  if (std::ranges::none_of(package.tests, &TestCase::sample)) package.tests.at(0).sample = true;
  std::erase_if(package.tests, [](const TestCase& test) { return !test.sample; });
  package.timing.derived = false;
  package.limits.time = time_for_a_sample;
  return prepare(std::move(package), sandbox, ignore_events, stop);
}

// "A" and "task2" mean the same problem to everyone in a class, where "main" does not.
bool is_label(const std::string& title) {
  return title.size() == 1 || (!title.empty() && std::isdigit(static_cast<unsigned char>(title.back())) != 0);
}

class Placer {
 public:
  Placer(ClassWork& work, Sandbox& sandbox, const EventSink& events, const std::stop_token& enough)
      : work_(work), sandbox_(sandbox), events_(events), enough_(enough) {}

  void run() {
    for (Work& piece : work_.pieces) {
      if (piece.problem.empty()) {
        unknown_.push_back({&piece});
        if (piece.has_likely_folder) assigned_.insert(piece.likely);
      } else {
        assigned_.insert(piece.problem);
      }
    }
    for (const auto& [id, ref] : work_.candidates) {
      if (work_.problems_are_chosen) assigned_.insert(id);
    }
    // The problems that the class is known to have been set come first.
    Ids first = assigned_;
    Ids rest;
    for (const Unknown& unknown : unknown_) first.insert(unknown.piece->likely);
    first.erase("");
    for (const auto& [id, ref] : work_.candidates) {
      if (!first.contains(id)) rest.insert(id);
    }
    has_tried_all_ = rest.size() <= most_problems_tried;
    try {
      try_on(first, Passing::all, unknown_);
      // A few sources at a time, since what they turn out to be for spares the others most of the problems.
      for (size_t done = 0; has_tried_all_ && done < unknown_.size(); done += sources_at_a_time) {
        const std::span some =
            std::span(unknown_).subspan(done, std::min(sources_at_a_time, unknown_.size() - done));
        Ids found;
        std::ranges::set_intersection(rest, assigned_, std::inserter(found, found.end()));
        try_on(found, Passing::all, some);
        try_on(rest, Passing::all, some);
      }
      try_on(assigned_, Passing::any, unknown_);  // a partial solution fails the larger ones
    } catch (const Cancelled&) {
      has_tried_all_ = false;
    }
    for (Unknown& unknown : unknown_) settle(unknown);
    std::erase_if(work_.pieces, [](const Work& piece) { return piece.problem.empty(); });
  }

 private:
  enum class Passing { all, any };  // of the samples

  struct Unknown {
    Work* piece;
    Ids fits = {};
    std::optional<Diagnosis> compile_error = {};
  };

  // Null if it takes no programs, or is broken.
  const Problem* samples_for(const std::string& id) {
    const auto [known, is_new] = samples_.try_emplace(id);
    try {
      if (is_new && !work_.package(id).task->takes_outputs)
        known->second.emplace(samples_of(work_.package(id), sandbox_, enough_));
    } catch (const std::runtime_error&) {
      return nullptr;
    }
    return known->second ? &*known->second : nullptr;
  }

  void try_on(const Ids& ids, Passing passing, std::span<Unknown> some) {
    std::vector<Unknown*> waiting;
    for (Unknown& unknown : some) {
      if (unknown.fits.empty()) waiting.push_back(&unknown);
    }
    if (waiting.empty() || ids.empty()) return;
    std::vector<const Problem*> problems;
    for (const std::string& id : ids) {
      if (const Problem* problem = samples_for(id)) problems.push_back(problem);
    }
    StepCounter steps({"Trying unnamed work on the samples",
                       some.data() + some.size() - unknown_.data() - waiting.size(), unknown_.size()},
                      events_);
    for_each_in_parallel(waiting.size(), sandbox_.cores(), [&](size_t index) {
      for (const Problem* problem : problems) try_one(*problem, passing, *waiting[index]);
      steps.advance();
    });
    for (const Unknown* unknown : waiting) {
      if (unknown->fits.size() != 1 || passing == Passing::any) continue;
      assigned_.insert(*unknown->fits.begin());
      by_title_[lowercase(unknown->piece->title)].insert(*unknown->fits.begin());
    }
  }

  void try_one(const Problem& problem, Passing passing, Unknown& unknown) {
    // Only a problem's own files, such as a grader, could make it compile now.
    if (unknown.compile_error && problem.included.empty()) return;
    const Judging judging = judge_source(
        problem, unknown.piece->source, sandbox_,
        {.all = passing == Passing::any, .samples_only = true, .in_batch = true, .stop = enough_});
    const bool passes_any = std::ranges::any_of(judging.tests, passed, &TestResult::verdict);
    if (passing == Passing::any ? passes_any : judging.verdict == Verdict::AC)
      unknown.fits.insert(problem.ref.id);
    if (judging.verdict == Verdict::CE && problem.included.empty())
      unknown.compile_error = judging.diagnosis.value_or(Diagnosis{});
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
    if (const std::optional<Diagnosis>& error = unknown.compile_error)
      return "does not compile" +
             (error->line > 0 ? fmt::format(" (line {}: {})", error->line, error->text) : "") + guess;
    return (has_tried_all_ ? "passes no problem's samples"
                           : "there are too many to try; choose the problems") +
           guess;
  }

  ClassWork& work_;
  Sandbox& sandbox_;
  const EventSink& events_;
  const std::stop_token& enough_;
  std::vector<Unknown> unknown_;
  std::map<std::string, std::optional<Problem>> samples_;
  Ids assigned_;
  std::map<std::string, Ids> by_title_;
  bool has_tried_all_ = true;
};

}  // namespace

void place_by_samples(ClassWork& work, Sandbox& sandbox, const EventSink& events,
                      const std::stop_token& enough) {
  Placer(work, sandbox, events, enough).run();
}

}  // namespace judge
