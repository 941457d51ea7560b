#include "judge/assist/harden/harden.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>
#include "judge/assist/harden/input_makers.hpp"
#include "judge/assist/harden/limits.hpp"
#include "judge/assist/harden/schemata.hpp"
#include "judge/assist/stress/first_match.hpp"
#include "judge/compile/includes/lost_headers.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/test_making.hpp"
#include "judge/engine/validators.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr size_t most_mutations = 1000;
constexpr size_t most_builds_apart = 40;  // in a language that is compiled

// Evenly, so that every part of the source has its share.
template <class Item>
void thin_out(std::vector<Item>& items, size_t most) {
  if (items.size() <= most) return;
  for (size_t index = 1; index < most; ++index) std::swap(items[index], items[index * items.size() / most]);
  items.resize(most);
}

Subject choose_subject(const Package& package, const HardenOptions& options, Hardening& found) {
  if (options.solution) {
    found.solution = options.solution->files.at(0).name;
    if (std::optional<Subject> subject = Subject::of(*options.solution)) return std::move(*subject);
    throw InputError("{} is not in C, C++ or Python", found.solution);
  }
  std::vector<PackageProgram> candidates;
  if (package.reference) candidates.push_back(*package.reference);
  for (const Solution& solution : package.solutions) {
    if (solution.accepted) candidates.push_back(solution.program);
  }
  for (const PackageProgram& program : candidates) {
    found.solution = program.name;
    if (std::optional<Subject> subject = Subject::of(read_as_written(package, program)))
      return std::move(*subject);
  }
  throw InputError("{} has no accepted solution in C, C++ or Python; pass --solution with one",
                   package.ref.id);
}

struct Mutant {
  const Mutation* mutation;
  Program program;
  bool is_caught = false;
  std::optional<std::pair<std::string, std::string>> exposed_by = {};  // an input and its answer
};

// A test with what the solution itself does on it.
struct Standard {
  TestCase test;
  TestResult result;
};

class Hardener {
 public:
  Hardener(const Package& package, Sandbox& sandbox, const HardenOptions& options, Hardening& found)
      : package_(package),
        sandbox_(sandbox),
        options_(options),
        found_(found),
        subject_(choose_subject(package, options, found)),
        mutations_(mutations_of(subject_.tokens)) {}

  void run() {
    options_.events({"Compiling"});
    const InputMakers makers(package_, options_.generator, sandbox_);
    build_mutants();
    run_tests();
    found_.mutants = mutants_.size();
    std::erase_if(mutants_, std::mem_fn(&Mutant::is_caught));
    if (!mutants_.empty() && makers.empty())
      found_.notes.emplace_back("To search for inputs that catch them, pass --generator.");
    if (!mutants_.empty() && !makers.empty()) search(makers);

    const std::vector<std::string_view> lines = split_lines(subject_.text());
    for (const Mutant& mutant : mutants_) {
      const size_t line = subject_.tokens[mutant.mutation->first].line;
      Survivor& survivor = found_.survivors.emplace_back(
          Survivor{line, mutant.mutation->description, std::string(trim(lines.at(line - 1)))});
      if (mutant.exposed_by) std::tie(survivor.input, survivor.answer) = *mutant.exposed_by;
    }
  }

 private:
  Build compile(const Source& source) const {
    return build_solution(package_, with_lost_headers(source), sandbox_, {});
  }

  void build_mutants() {
    thin_out(mutations_, most_mutations);
    Schemata schemata;
    Build original;
    const std::function<void()> builds[] = {
        [&] { schemata = build_schemata(subject_, mutations_, std::bind_front(&Hardener::compile, this)); },
        [&] { original = compile(subject_.source); }, [&] { task_ = open_task(package_, sandbox_, {}); }};
    for_each_in_parallel(std::size(builds), sandbox_.cores(), [&](size_t index) { builds[index](); });
    if (!original.program)
      throw InputError("{} does not compile:\n{}", found_.solution, shorten(original.log, 4000));
    solution_ = schemata.program.value_or(*original.program);

    std::vector<size_t> apart;
    std::vector<std::optional<Program>> programs(mutations_.size());
    for (size_t index = 0; index < mutations_.size(); ++index) {
      if (schemata.held.contains(index)) {
        programs[index] = schemata.variant(index);
      } else {
        apart.push_back(index);
      }
    }
    if (!subject_.tokens.is_python) thin_out(apart, most_builds_apart);
    StepCounter progress("Compiling variants", apart.size(), options_.events);
    for_each_in_parallel(apart.size(), sandbox_.cores(), [&](size_t index) {
      programs[apart[index]] =
          compile(subject_.with_text(mutated(subject_.text(), subject_.tokens, mutations_[apart[index]])))
              .program;
      progress.advance();
    });
    for (size_t index = 0; index < mutations_.size(); ++index) {
      if (programs[index]) mutants_.push_back({&mutations_[index], std::move(*programs[index])});
    }
  }

  TestResult run_solution(const TestCase& test, Slot& slot) const {
    return task_
        ->run_test(solution_, test, task_->limits_for(solution_, test, reference_limits(package_)), slot)
        .result;
  }

  // Many variants never end, so each gets only many times what the solution needs.
  bool does_worse(const Program& variant, const Standard& standard, Slot& slot) const {
    RunLimits limits = task_->limits_for(variant, standard.test, package_.limits);
    limits.cpu_time =
        std::min(std::max(limits.cpu_time, 3 * standard.result.time), 20 * standard.result.time + 250ms);
    limits.wall_time = 3 * limits.cpu_time + 250ms;
    const TestResult result = task_->run_test(variant, standard.test, limits, slot).result;
    return !passed(result.verdict) || is_better({result.verdict, standard.result.score},
                                                {result.verdict, result.score}, package_.objective);
  }

  std::vector<Standard> find_standards() const {
    std::vector<Standard> standards;
    std::set<size_t> twins;
    for (const TestCase& test : package_.tests) {
      if (!test.twins || twins.insert(*test.twins).second) standards.push_back({test, {}});
    }
    for_each_in_parallel(standards.size(), sandbox_.cores(), [&](size_t index) {
      auto& [test, result] = standards[index];
      result = sandbox_.with_slot(Sandbox::Use::shared, {}, [&, index](Slot& slot) {
        return run_solution(standards[index].test, slot);
      });
      if (!passed(result.verdict))
        throw InputError("{} itself gets {} on {}: {}", found_.solution, code(result.verdict), test.name,
                         result.message);
    });
    std::ranges::stable_sort(standards, {}, [](const Standard& each) { return each.result.time / 5ms; });
    return standards;
  }

  // The quickest tests come first, until others have caught more for their time.
  void run_tests() {
    const std::vector<Standard> standards = find_standards();
    std::vector<double> catches(standards.size());
    StepCounter progress("Running variants", mutants_.size(), options_.events);
    for_each_in_parallel(mutants_.size(), sandbox_.cores(), [&](size_t index) {
      std::vector<size_t> order(standards.size());
      std::iota(order.begin(), order.end(), 0);
      std::unique_lock lock(mutex_);
      std::ranges::stable_sort(order, {}, [&](size_t test) {
        return to_seconds(standards[test].result.time + 5ms) / (1 + catches[test]);
      });
      lock.unlock();
      const auto catcher = sandbox_.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
        return std::ranges::find_if(
            order, [&](size_t test) { return does_worse(mutants_[index].program, standards[test], slot); });
      });
      lock.lock();
      mutants_[index].is_caught = catcher != order.end();
      if (catcher != order.end()) ++catches[*catcher];
      progress.advance();
    });
  }

  void search(const InputMakers& makers) {
    const Validators validators(package_, sandbox_, {});
    const TemporaryFolder scratch;
    const Effort effort{sandbox_.cores(), Clock::now() + options_.search_time};
    std::set<size_t> seen;
    std::string objection;
    first_match(SIZE_MAX, effort, [&](size_t index) {
      return sandbox_.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
        const std::optional<std::string> input = makers.make(static_cast<std::int64_t>(index) + 1, slot);
        std::unique_lock lock(mutex_);
        if (!input || !seen.insert(std::hash<std::string>()(*input)).second)
          return index > 100 * (seen.size() + 1);
        lock.unlock();
        const TestCase test = as_added_test(package_, {"harden", scratch / fmt::format("{}.in", index),
                                                       scratch / fmt::format("{}.ans", index)});
        write_file(test.input, *input);
        const std::optional<std::string> invalid = validators.objection(test, slot);
        if (!invalid) try_input(test, effort, slot);
        for (const fs::path& file : {test.input, test.answer}) remove_quietly(file);
        lock.lock();
        if (invalid) objection = *invalid;
        options_.events({plural(found_.inputs_tried, "input") + " tried"});
        return std::ranges::all_of(mutants_,
                                   [](const Mutant& mutant) { return mutant.exposed_by.has_value(); });
      });
    });
    if (found_.inputs_tried == 0)
      found_.notes.push_back("The generator made no valid input" +
                             (objection.empty() ? "." : ": " + shorten(objection, 200)));
  }

  void try_input(const TestCase& test, const Effort& effort, Slot& slot) {
    write_file(test.answer, "");
    if (package_.task->has_answers) {
      const auto [answer, fault] = compute_answer(package_, *task_, solution_, test, slot);
      if (fault) return;
      write_file(test.answer, answer.get());
    }
    const Standard standard{test, run_solution(test, slot)};
    if (!passed(standard.result.verdict)) return;
    std::unique_lock lock(mutex_);
    ++found_.inputs_tried;
    for (Mutant& mutant : mutants_) {
      if (mutant.exposed_by || effort.is_spent()) continue;
      lock.unlock();
      const bool is_exposed = does_worse(mutant.program, standard, slot);
      lock.lock();
      if (is_exposed && !mutant.exposed_by)
        mutant.exposed_by = {read_file(test.input), read_file(test.answer)};
    }
  }

  const Package& package_;
  Sandbox& sandbox_;
  const HardenOptions& options_;
  Hardening& found_;
  const Subject subject_;
  std::vector<Mutation> mutations_;
  std::unique_ptr<Task> task_;
  Program solution_;  // as slow as the variants are
  std::vector<Mutant> mutants_;
  std::mutex mutex_;
};

}  // namespace

Hardening harden(const Package& package, Sandbox& sandbox, const HardenOptions& options) {
  if (package.task->takes_outputs)
    throw InputError("{} is output-only, so its tests have no solutions to tell apart", package.ref.id);
  Hardening found;
  Hardener(package, sandbox, options, found).run();
  find_unreached_limits(package, sandbox, options.events, found);
  return found;
}

}  // namespace judge
