#include "judge/task/group_grader.hpp"

#include "judge/model/verdict_rules.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// The format has words for four verdicts.
std::string_view word_for(Verdict verdict) {
  if (passed(verdict)) return "AC";
  if (verdict == Verdict::RE || verdict == Verdict::MLE) return "RTE";
  return verdict == Verdict::TLE ? "TLE" : "WA";
}

class Grading {
 public:
  Grading(const ProblemSpec& problem, Sandbox& sandbox, std::stop_token stop)
      : grader_(build_package_program(problem, *problem.group_grader, sandbox, stop)),
        sandbox_(sandbox),
        stop_(std::move(stop)) {}

  // The scorer asks the same thing many times.
  Standing grade(const Strings& arguments, const std::vector<Standing>& members) {
    std::string results;
    for (const auto& [verdict, score] : members) results += fmt::format("{} {}\n", word_for(verdict), score);
    const std::lock_guard lock(mutex_);
    const auto known = known_.find({arguments, results});
    if (known != known_.end()) return known->second;
    return known_[{arguments, results}] = run(arguments, results);
  }

 private:
  Standing run(const Strings& arguments, const std::string& results) const {
    const Descriptor input = open_for_reading(path_of(memory_file(results).get()));
    const Descriptor output = memory_file();
    RunSpec spec = grader_.program.spec(arguments, grader_.limits);
    spec.input = input.get();
    spec.output = output.get();
    const RunOutcome run = sandbox_.whole().with_slot(Sandbox::Use::shared, stop_, [&](Slot& slot) {
      slot.problem_box().fresh_folder(grader_.program.working_files);
      return slot.problem_box().run(spec, slot.stop());
    });
    if (const auto failure = failure_of(run, grader_.limits))
      throw PackageError("the grader in graders/ failed: {}", failure->message);
    const std::string printed = read_range(output.get(), 0, 200);
    const Strings words = split_words(printed);
    const auto verdict =
        words.size() == 2 ? parse_verdict(words[0] == "RTE" ? "RE" : words[0]) : std::nullopt;
    const auto score = verdict ? parse_number(words[1]) : std::nullopt;
    if (!score || verdict == Verdict::JE)
      throw PackageError("the grader in graders/ printed \"{}\", and not a verdict and a score",
                         trim(printed));
    return {*verdict, *score};
  }

  BuiltProgram grader_;
  Sandbox& sandbox_;
  std::stop_token stop_;
  std::mutex mutex_;
  std::map<std::pair<Strings, std::string>, Standing> known_;
};

}  // namespace

GroupGrader open_group_grader(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop) {
  if (!problem.group_grader) return {};
  return std::bind_front(&Grading::grade, std::make_shared<Grading>(problem, sandbox, stop));
}

}  // namespace judge
