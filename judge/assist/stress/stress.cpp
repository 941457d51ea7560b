#include "judge/assist/stress/stress.hpp"

#include <unordered_map>

#include "judge/assist/stress/grid.hpp"
#include "judge/assist/stress/shrink.hpp"
#include "judge/assist/stress/stress_rig.hpp"
#include "judge/os/waiting.hpp"

namespace judge {
namespace {

constexpr std::int64_t seeds_tried_for_a_smaller_input = 1000;
constexpr Duration between_events = 50ms;
constexpr size_t repeats_for_each_input = 100;  // in a row, before a generator is taken to have no more

// The shape is learned from this many inputs, or from fewer if they are large or slow to make.
constexpr size_t samples_wanted = 60;
constexpr size_t fewest_samples = 12;
constexpr size_t ample_sample_bytes = 1'000'000;
constexpr size_t most_sample_bytes = 16'000'000;

struct NothingNew {};

Bulk bulk_of(const std::string& input) { return judge::bulk_of(parse_grid(input)); }

// A quick generator often leaves a space at the end of a line, which a strict validator rejects.
std::string tidied(const std::string& input) { return to_text(parse_grid(trim(input))); }

class StressTest {
 public:
  StressTest(const StressRig& rig, size_t threads, const StressOptions& options)
      : rig_(rig), threads_(threads), options_(options) {}

  StressReport run() {
    const Clock::time_point start = Clock::now();
    StressReport report;
    std::optional<size_t> first;
    try {
      first = first_match(rig_.has_generator() ? SIZE_MAX : 0, effort_of(options_.search_time),
                          [&](size_t index) {
                            return fails_on_generated(options_.first_seed + static_cast<std::int64_t>(index));
                          });
    } catch (const NothingNew&) {
      report.exhausted = true;
    }
    report.distinct_inputs = seen_.size();
    if (!first && runs_ > 1 && seen_.size() == 1)
      rig_.blame_generator(fmt::format(
          "printed the same input for all {} seeds; it must use its argument as its seed", runs_));
    report.search_time = std::chrono::duration_cast<Duration>(Clock::now() - start);
    report.runs = first ? *first + 1 : runs_;
    if (!first) return options_.known_failure.empty() ? report : with_known_failure(report);

    report.seed = options_.first_seed + static_cast<std::int64_t>(*first);
    std::string input = failing_inputs_.at(report.seed);
    report.first_size = bulk_of(input).tokens;
    verdict_ = failures_.at(input).result.verdict;
    input = shrunk(input, report);
    report.found = std::move(failures_.at(input));
    return report;
  }

 private:
  Effort effort_of(Duration time) const { return {threads_, Clock::now() + time}; }

  // A validator may take long on a large input, or never end on one that a cut has broken.
  StillFails shrinking_for(Duration time) {
    overdue_.emplace(2 * time);
    return std::bind_front(&StressTest::still_fails, this);
  }

  StressReport with_known_failure(StressReport report) {
    const std::string& input = options_.known_failure;
    verdict_ = Verdict::WA;
    const Duration time = options_.search_time + options_.shrink_time;
    const StillFails fails = shrinking_for(time);
    if (!fails(input)) return report;
    report.found = std::move(failures_.at(shrink(input, fails, effort_of(time), Shape::learn({input}))));
    return report;
  }

  std::string shrunk(std::string input, StressReport& report) {
    const Effort effort = effort_of(options_.shrink_time);
    const StillFails fails = shrinking_for(options_.shrink_time);
    const Effort generating = effort_of(options_.shrink_time / 3);
    const std::optional<Shape> shape = learn_shape(input, report.seed, generating);
    if (rig_.has_validator()) {
      input = smallest_generated(input, report.seed, seeds_tried_for_a_smaller_input, generating);
      input = shrink(input, fails, effort, shape);
    } else if (shape) {
      input = smallest_generated(input, report.seed, samples_wanted, effort_of(options_.shrink_time / 10));
      input = shrink_within(*shape, input, fails, effort);
      report.validity = StressReport::Validity::inferred;
      report.kept = shape->summary();
    } else {
      report.shrinking = StressReport::Shrinking::generated_only;
      report.validity = StressReport::Validity::generated;
      return smallest_generated(input, report.seed, seeds_tried_for_a_smaller_input, effort);
    }
    if (effort.is_spent()) report.shrinking = StressReport::Shrinking::out_of_time;
    return input;
  }

  // From the failing input and those of the next seeds.
  std::optional<Shape> learn_shape(const std::string& input, std::int64_t after_seed, const Effort& effort) {
    size_t bytes = 0;
    first_match(samples_wanted, effort, [&](size_t index) {
      const std::int64_t seed = after_seed + 1 + static_cast<std::int64_t>(index);
      std::string sample = rig_.generate(seed);
      const std::lock_guard lock(mutex_);
      report_progress("Learning the input's shape");
      bytes += sample.size();
      samples_[seed] = std::move(sample);
      return bytes > most_sample_bytes || (bytes > ample_sample_bytes && samples_.size() >= fewest_samples);
    });
    if (samples_.size() < fewest_samples) return std::nullopt;
    Strings texts{input};
    for (const auto& [seed, sample] : samples_) texts.push_back(sample);
    return Shape::learn(texts);
  }

  // Counts a repeat of an input that the solution has passed. After enough of them, the search ends.
  bool has_passed(const std::string& input) {
    const std::lock_guard lock(mutex_);
    const auto earlier = seen_.find(std::hash<std::string>()(input));
    if (earlier == seen_.end() || !earlier->second) return false;
    if (++runs_ - runs_until_last_new_ > repeats_for_each_input * (seen_.size() + 1) && failures_.empty())
      throw NothingNew();
    return true;
  }

  // Only an input that causes trouble is validated, which saves a run in four.
  bool fails_on_generated(std::int64_t seed) {
    std::string input = rig_.generate(seed);
    if (has_passed(input)) return false;
    const size_t digest = std::hash<std::string>()(input);
    StressRig::Outcome outcome = rig_.attempt(input);
    if ((outcome.failure || !outcome.reference_fault.empty()) && rig_.objection(input)) {
      input = tidied(input);
      if (const auto objection = rig_.objection(input))
        rig_.blame_generator(fmt::format("printed an invalid input for seed {}: {}", seed, *objection));
      outcome = rig_.attempt(input);
    }
    // Other work beside it may be all that made it slow.
    if (outcome.failure && outcome.failure->result.verdict == Verdict::TLE)
      outcome = rig_.attempt(input, Sandbox::Use::alone);
    if (!outcome.reference_fault.empty())
      rig_.blame_reference(
          fmt::format("failed on the input from seed {}: {}", seed, outcome.reference_fault));

    const std::lock_guard lock(mutex_);
    ++runs_;
    if (seen_.emplace(digest, !outcome.failure).second) runs_until_last_new_ = runs_;
    report_progress(plural(seen_.size(), "input") + " tried");
    if (!outcome.failure) return false;
    failing_inputs_[seed] = input;
    failures_[input] = std::move(*outcome.failure);
    return true;
  }

  std::string smallest_generated(std::string input, std::int64_t after_seed, std::int64_t seeds,
                                 const Effort& effort) {
    const std::int64_t end = after_seed + 1 + seeds;
    for (std::int64_t from = after_seed + 1; from < end;) {
      const Bulk bulk = bulk_of(input);
      std::map<size_t, std::string> smaller;
      const auto found = first_match(end - from, effort, [&](size_t index) {
        const std::int64_t seed = from + static_cast<std::int64_t>(index);
        const std::string other = samples_.contains(seed) ? samples_.at(seed) : rig_.generate(seed);
        if (bulk_of(other) >= bulk) return false;
        const std::string usable = is_valid(other) ? other : tidied(other);
        if (!still_fails(usable)) return false;
        const std::lock_guard lock(mutex_);
        smaller[index] = usable;
        return true;
      });
      if (!found) break;
      input = smaller.at(*found);
      from += static_cast<std::int64_t>(*found) + 1;
    }
    return input;
  }

  bool is_valid(const std::string& input) const {
    try {
      return !rig_.objection(input, overdue_->token());
    } catch (const Cancelled&) {
      return false;
    }
  }

  // Keeping the verdict keeps the search on one fault. An input that the reference fails on is passed over.
  bool still_fails(const std::string& input) {
    if (!is_valid(input)) return false;
    std::optional<Counterexample> failure = rig_.attempt(input).failure;
    if (!failure || failure->result.verdict != verdict_) return false;
    const std::lock_guard lock(mutex_);
    report_progress("Shrinking: " + plural(bulk_of(input).tokens, "token"));
    failures_[input] = std::move(*failure);
    return true;
  }

  void report_progress(const std::string& activity) {
    if (Clock::now() < next_event_) return;
    next_event_ = Clock::now() + between_events;
    options_.events({activity});
  }

  const StressRig& rig_;
  size_t threads_;
  const StressOptions& options_;
  Verdict verdict_ = Verdict::AC;  // of the first failure
  std::optional<Alarm> overdue_;
  std::mutex mutex_;  // for all below
  size_t runs_ = 0;
  size_t runs_until_last_new_ = 0;
  std::unordered_map<size_t, bool> seen_;               // by the input's hash: whether the solution passed
  std::map<std::int64_t, std::string> failing_inputs_;  // by seed
  std::map<std::string, Counterexample> failures_;      // by input
  std::map<std::int64_t, std::string> samples_;         // by seed
  Clock::time_point next_event_;
};

}  // namespace

StressReport stress(const Package& package, const StressPrograms& programs, Sandbox& sandbox,
                    const StressOptions& options) {
  options.events({"Compiling"});
  if (!programs.generator && !package.generator && options.known_failure.empty()) {
    throw InputError(
        "the problem {} has no generator; pass --generator with a program that takes a seed as its argument "
        "and prints an input",
        package.ref.id);
  }
  const StressRig rig(package, programs, sandbox);
  return StressTest(rig, sandbox.cores(), options).run();
}

}  // namespace judge
