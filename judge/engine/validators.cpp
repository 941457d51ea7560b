#include "judge/engine/validators.hpp"

#include "judge/engine/parallel.hpp"
#include "judge/task/execution.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/programs.hpp"

namespace judge {

namespace {

// A `run` script may start what its `build` script made by a relative path.
std::vector<NamedFile> built_files(const Program& program) {
  std::vector<NamedFile> files;
  for (const fs::path& name : list_files(program.files.folder)) {
    if (!name.native().starts_with("judge-")) files.push_back({name, read_file(program.files.folder / name)});
  }
  return files;
}

}  // namespace

std::vector<Validation> validations_of(const TestCase& test, const std::string& validator) {
  if (std::optional<std::vector<Validation>> chosen = test.validations) {
    std::erase_if(*chosen, [&](const Validation& validation) { return validation.validator != validator; });
    return *chosen;
  }
  Strings arguments;
  for (const std::string& key :
       {std::string(), fs::path(validator).stem().string(), fs::path(validator).filename().string()}) {
    if (test.validator_args.contains(key)) arguments = test.validator_args.at(key);
  }
  arguments.append_range(test.args);
  return {{validator, arguments}};
}

std::optional<std::string> objection_of(const BuiltProgram& validator, const std::string& name,
                                        const TestCase& test, Slot& slot) {
  for (const Validation& validation : validations_of(test, name)) {
    place_files(slot.problem_box(), validator.program, test);
    if (auto message = run_validator(validator, test.input, validation, slot)) return message;
  }
  return std::nullopt;
}

Validators::Validators(const Package& package, Sandbox& sandbox, const std::stop_token& stop) {
  std::vector<std::pair<const PackageProgram*, Source>> usable;
  for (const PackageProgram& validator : package.validators) {
    Source source = read_program(package, validator);
    if (const auto obstacle = is_scripted(source) ? std::nullopt : language_obstacle(source)) {
      skipped_.push_back(validator.name + ": " + *obstacle);
    } else {
      usable.emplace_back(&validator, std::move(source));
    }
  }
  built_.resize(usable.size());
  for_each_in_parallel(usable.size(), sandbox.cores(), [&](size_t index) {
    const auto& [validator, source] = usable[index];
    built_[index] = {validator->name, build_package_program(package, *validator, sandbox, stop)};
    Program& program = built_[index].second.program;
    program.working_files =
        std::make_shared<std::vector<NamedFile>>(is_scripted(source) ? built_files(program) : source.files);
  });
}

std::vector<const Program*> Validators::programs() const {
  std::vector<const Program*> programs;
  programs.reserve(built_.size());
  for (const auto& [name, validator] : built_) programs.push_back(&validator.program);
  return programs;
}

Strings Validators::names() const {
  Strings names;
  for (const auto& [name, validator] : built_)
    names.push_back(name + (validator.protocol == Protocol::icpc ? "" : ", by testlib's protocol"));
  return names;
}

std::optional<std::string> Validators::objection(const TestCase& test, Slot& slot) const {
  for (const auto& [name, validator] : built_) {
    if (auto message = objection_of(validator, name, test, slot)) return message;
  }
  return std::nullopt;
}

}  // namespace judge
