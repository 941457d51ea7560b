#include "judge/engine/run_cache.hpp"

#include <nlohmann/json.hpp>

#include "judge/compile/tool.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

using Json = nlohmann::json;
using Clock = std::chrono::steady_clock;

std::string text_of(std::optional<double> number) { return number ? fmt::format("{}", *number) : ""; }

struct Remembered {
  TestRun run;
  Duration time_limit;
  Duration wall_time;  // of the run and its check

  // A run that ended by itself would do the same under any limit that it stayed within.
  bool holds_under(const RunLimits& limits) const {
    return time_limit == limits.cpu_time ||
           (run.result.verdict != Verdict::TLE && run.result.time <= limits.cpu_time &&
            wall_time <= limits.wall_time);
  }
};

std::string packed(const Remembered& known) {
  const TestResult& result = known.run.result;
  std::string bytes;
  Json::to_msgpack({result.verdict, result.score, result.time.count(), result.memory, result.message,
                    result.judge_message, result.share.value_or(-1), known.run.has_checkers_score,
                    known.time_limit.count(), known.wall_time.count()},
                   bytes);
  return bytes;
}

Remembered unpacked(const std::string& bytes, const TestCase& test) {
  const Json fields = Json::from_msgpack(bytes);
  const auto time_at = [&](size_t index) { return Duration(fields.at(index).get<Duration::rep>()); };
  const double share = fields.at(6);
  TestResult result{.name = test.name,
                    .verdict = fields.at(0),
                    .score = fields.at(1),
                    .max_score = test.max_score,
                    .time = time_at(2),
                    .memory = fields.at(3),
                    .message = fields.at(4),
                    .judge_message = fields.at(5),
                    .share = share < 0 ? std::nullopt : std::optional(share),
                    .sample = test.sample};
  return {{std::move(result), {}, false, fields.at(7)}, time_at(8), time_at(9)};
}

}  // namespace

RunCache::RunCache(const Package& package, bool confined, bool afresh)
    : notebook_(cache_folder() / "runs" / Hash().add(package.root.native()).hex()) {
  if (afresh) notebook_.forget_unused();
  const OtherLimits& other = package.other_limits;
  settings_.add(package_stamp(program_path()))
      .add(package.task->name)
      .add(Strings{package.input_file, package.output_file});
  settings_.add(fmt::format("{} {} {} {} {} {}", confined, package.scored, package.percent_points,
                            package.shows_judge_message, other.checker_time.count(), other.checker_memory));
  const Communication& way = package.communication;
  settings_.add(package.output_token)
      .add(fmt::format("{} {} {} {} {} {} {}", package.passes, package.interactive_passes,
                       package.whole_points, way.copies, way.names_pipes, way.always_numbers,
                       way.shares_time));
  for (const auto* program : {&package.checker, &package.interactor}) {
    settings_.add(*program ? std::to_string(static_cast<int>((*program)->protocol)) : "");
    if (*program) settings_.add((*program)->arguments);
  }
}

std::string RunCache::digest_of(const fs::path& file) {
  const std::string stamp = file_stamp(file);
  if (stamp.empty()) return "";
  const std::string key = file_identity(file) + " " + stamp;
  if (const std::optional<Notebook::Note> note = notebook_.find(key)) return note->value;
  const bool can_trust_stamp = is_settled(stamp);
  std::string digest = Hash().add_file(file).hex();
  if (can_trust_stamp) notebook_.put(key, digest);
  return digest;
}

Hash RunCache::key_for(const std::vector<const Program*>& programs, const TestCase& test) {
  Hash key = settings_;
  // A build's folder is named for all that it was made from.
  for (const Program* program : programs)
    key.add(program->files.folder.native())
        .add(program->command)
        .add(program->environment)
        .add(program->system_calls);
  key.add(digest_of(test.input)).add(test.args);
  for (const fs::path& name : test.files.empty() ? std::vector<fs::path>() : list_files(test.files))
    key.add(name.native()).add(digest_of(test.files / name));
  return key;
}

TestRun RunCache::run_test(const Task& task, const Program& solution, const TestCase& test,
                           const RunLimits& limits, Slot& slot, Timeouts timeouts) {
  if (solution.outputs != nullptr) return task.run_test(solution, test, limits, slot);
  std::vector<const Program*> programs = task.programs();
  programs.push_back(&solution);
  const auto current_key = [&] {
    Hash key = key_for(programs, test);
    key.add(digest_of(test.answer)).add(test.checker_args).add(test.testlib_args);
    key.add(Strings{text_of(test.max_score), text_of(test.default_score), test.jury_points.value_or("none")});
    return key.add(fmt::format("{} {} {}", test.sample, limits.memory, limits.output)).hex();
  };
  const auto is_kept = [&](const TestResult& result) {
    return result.verdict != Verdict::JE && (result.verdict != Verdict::TLE || timeouts == Timeouts::kept);
  };
  const std::string key = current_key();
  if (const std::optional<Notebook::Note> note = notebook_.find(key)) {
    if (Remembered known = unpacked(note->value, test);
        known.holds_under(limits) && is_kept(known.run.result)) {
      if (note->is_first_use) ++reused_;
      return std::move(known.run);
    }
  }
  const Clock::time_point start = Clock::now();
  Remembered now{task.run_test(solution, test, limits, slot), limits.cpu_time, {}};
  now.wall_time = std::chrono::duration_cast<Duration>(Clock::now() - start);
  // The test may have been edited during the run.
  if (is_kept(now.run.result) && current_key() == key) notebook_.put(key, packed(now));
  return std::move(now.run);
}

// Only approval is kept: an objection is a fault, which is about to be mended.
std::optional<std::string> RunCache::objection(const Validators& validators, const TestCase& test,
                                               Slot& slot) {
  const auto current_key = [&] {
    Hash key = key_for(validators.programs(), test);
    for (const auto& [name, arguments] : test.validator_args) key.add(name).add(arguments);
    if (test.validations) key.add("chosen");
    for (const auto& [name, arguments, environment] : test.validations.value_or(std::vector<Validation>()))
      key.add(name).add(arguments).add(environment);
    return key.add(validators.names()).hex();
  };
  const std::string key = current_key();
  if (const std::optional<Notebook::Note> note = notebook_.find(key)) {
    if (note->is_first_use) ++reused_;
    return std::nullopt;
  }
  std::optional<std::string> found = validators.objection(test, slot);
  if (!found && current_key() == key) notebook_.put(key, "");
  return found;
}

}  // namespace judge
