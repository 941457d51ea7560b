#include "judge/engine/validators.hpp"

#include "judge/engine/clean_test.hpp"
#include "judge/engine/execution.hpp"
#include "judge/engine/package_build.hpp"
#include "judge/problem/programs.hpp"

namespace judge {

Validators::Validators(const Problem& problem, Sandbox& sandbox, const std::stop_token& stop) {
  for (const PackageProgram& validator : problem.validators) {
    const Source source = read_program(problem, validator);
    if (is_scripted(source) || has_known_language(source)) {
      built_.emplace_back(validator.name, build_jury_program(problem, validator, sandbox, stop));
    } else {
      skipped_.push_back(validator.name);
    }
  }
}

std::optional<std::string> Validators::objection(const TestCase& stored, Slot& slot) const {
  const CleanTest test(stored);
  for (const auto& [name, validator] : built_) {
    Strings arguments;
    for (const std::string& key :
         {std::string(), fs::path(name).stem().string(), fs::path(name).filename().string()}) {
      if (test.validator_args.contains(key)) arguments = test.validator_args.at(key);
    }
    arguments.insert(arguments.end(), test.args.begin(), test.args.end());
    furnish(slot.jury(), test);
    if (auto message = run_validator(validator, test.input, arguments, slot)) return message;
  }
  return std::nullopt;
}

}  // namespace judge
