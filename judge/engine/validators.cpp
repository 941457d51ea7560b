#include "judge/engine/validators.hpp"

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

Validators::Validators(const Package& package, Sandbox& sandbox, const std::stop_token& stop) {
  for (const PackageProgram& validator : package.validators) {
    const Source source = read_program(package, validator);
    const std::optional<std::string> obstacle =
        is_scripted(source) ? std::nullopt : language_obstacle(source);
    if (!obstacle) {
      Program& program =
          built_.emplace_back(validator.name, build_package_program(package, validator, sandbox, stop))
              .second.program;
      program.working_files =
          std::make_shared<std::vector<NamedFile>>(is_scripted(source) ? built_files(program) : source.files);
    } else {
      skipped_.push_back(validator.name + ": " + *obstacle);
    }
  }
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
    Strings arguments;
    for (const std::string& key :
         {std::string(), fs::path(name).stem().string(), fs::path(name).filename().string()}) {
      if (test.validator_args.contains(key)) arguments = test.validator_args.at(key);
    }
    arguments.insert(arguments.end(), test.args.begin(), test.args.end());
    place_files(slot.problem_box(), validator.program, test);
    if (auto message = run_validator(validator, test.input, arguments, slot)) return message;
  }
  return std::nullopt;
}

}  // namespace judge
