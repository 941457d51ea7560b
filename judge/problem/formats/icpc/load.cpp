#include "judge/problem/formats/icpc/icpc.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/domjudge.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/task/programs.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

constexpr std::string_view metadata_keys =
    "problem_format_version type name uuid version credits source license rights_owner embargo_until limits "
    "keywords languages allow_file_writing constants author source_url validation validator_flags grading "
    "scoring";
constexpr std::string_view limit_keys =
    "time_limit time_multipliers time_resolution time_multiplier time_safety_margin memory output code "
    "compilation_time compilation_memory validation_time validation_memory validation_output "
    "validation_passes";

constexpr double max_mib = 1'048'576;

struct TypeWords {
  bool interactive = false;
  bool custom = false;
  bool gives_scores = false;
};

bool is_legacy_version(const Yaml& field) {
  const std::string version = field.text("legacy");
  if (version == "legacy" || version == "legacy-icpc") return true;
  if (!version.starts_with("2025-09") && !version.starts_with("2023-07") && version != "draft") {
    field.unsupported("format version " + version);
  }
  return false;
}

// The legacy format spreads over `type` and `validation` what the current one says in `type`.
TypeWords read_type(const Yaml& metadata, Package& package) {
  TypeWords type;
  bool takes_outputs = false;
  bool has_passes = false;
  const std::map<std::string, bool*> flags{
      {"interactive", &type.interactive}, {"submit-answer", &takes_outputs}, {"multi-pass", &has_passes},
      {"scoring", &package.scored},       {"custom", &type.custom},          {"score", &type.gives_scores}};
  for (const Yaml* field : {&metadata["type"], &metadata["validation"]}) {
    for (const std::string& word : field->words()) {
      if (flags.contains(word)) {
        *flags.at(word) = true;
      } else if (word != "pass-fail" && word != "default") {
        field->fail(fmt::format("unknown value \"{}\"", word));
      }
      if (takes_outputs && (type.interactive || has_passes))
        field->fail(fmt::format("{} and submit-answer exclude each other",
                                has_passes ? "multi-pass" : "interactive"));
    }
  }
  if (package.scored && std::ranges::contains(metadata["type"].words(), "pass-fail")) {
    metadata["type"].fail("pass-fail and scoring exclude each other");
  }
  package.task = &task_type(has_passes         ? "multi-pass"
                            : type.interactive ? "interactive"
                            : takes_outputs    ? "output-only"
                                               : "batch");
  if (has_passes) {
    const Yaml& passes = metadata["limits"]["validation_passes"];
    package.passes = passes ? static_cast<int>(passes.number_in(2, 1000)) : 2;
    type.custom = true;
  }
  const Yaml& objective = metadata.either("grading", "scoring")["objective"];
  if (objective.text("max") != "max" && objective.text() != "min") objective.fail("expected max or min");
  if (objective.text() == "min" && takes_outputs) objective.unsupported("a minimised score for output files");
  if (objective.text() == "min" && package.scored) package.objective = Objective::minimum;
  return type;
}

void read_limits(const Yaml& limits, Package& package) {
  limits.refuse_unknown_keys(limit_keys);
  const auto read_time = [&](const char* key, Duration& time) {
    if (limits[key]) time = time_in_seconds(limits[key]);
  };
  const auto read_size = [&](const char* key, Bytes unit, Bytes& size) {
    if (limits[key]) size = static_cast<Bytes>(limits[key].number_in(1, max_mib) * static_cast<double>(unit));
  };
  read_time("time_limit", package.limits.time);
  read_time("time_resolution", package.timing.resolution);
  read_time("compilation_time", package.other_limits.compile_time);
  read_time("validation_time", package.other_limits.checker_time);
  read_size("memory", MiB, package.limits.memory);
  read_size("output", MiB, package.limits.output);
  read_size("code", KiB, package.other_limits.source);
  read_size("compilation_memory", MiB, package.other_limits.compile_memory);
  read_size("validation_memory", MiB, package.other_limits.checker_memory);

  if (package.legacy) {
    package.timing.accepted_margin = 5;
    package.timing.too_slow_margin = 2;
  }
  const auto read_margin = [](const Yaml& field, double& margin) {
    if (field) margin = field.number_in(1, 1000);
  };
  read_margin(limits["time_multiplier"], package.timing.accepted_margin);
  read_margin(limits["time_safety_margin"], package.timing.too_slow_margin);
  read_margin(limits["time_multipliers"]["ac_to_time_limit"], package.timing.accepted_margin);
  read_margin(limits["time_multipliers"]["time_limit_to_tle"], package.timing.too_slow_margin);
}

// Older packages carry keys of many other tools. Only a slip for one that changes verdicts is refused.
void refuse_misplaced_keys(const Yaml& metadata) {
  const auto loose = [](std::string key) {
    std::erase_if(key = lowercase(key), [](char c) { return c == '_' || c == '-' || c == ' ' || c == 's'; });
    return key;
  };
  for (const Yaml& field : metadata.fields()) {
    for (const std::string right : {"limits", "type", "validation", "validator_flags"}) {
      if (field.key() != right && loose(field.key()) == loose(right))
        field.fail("unknown key; did you mean " + right + "?");
    }
    if (const std::string key = loose(field.key());
        key == "timelimit" || key == "memory" || key == "memorylimit")
      field.fail("this belongs under limits, as time_limit or memory");
  }
}

// What the format cannot say.
void read_local_settings(const Yaml& settings, Package& package) {
  settings.refuse_unknown_keys("input_file output_file show_judge_message");

  package.input_file = plain_file_name(settings["input_file"]);
  package.output_file = plain_file_name(settings["output_file"]);
  package.shows_judge_message = settings["show_judge_message"].flag();
}

void respell_test_settings(Folder& folder) {
  folder.respell({"test_group.yaml", "testdata.yaml"});
  for (Folder& child : folder.folders) {
    if (!child.name.ends_with(".files")) respell_test_settings(child);
  }
}

void read_names_and_constants(const Yaml& metadata, Package& package) {
  const Yaml& name = metadata["name"];
  if (name.is_map()) {
    for (const Yaml& title : name.fields()) package.titles[title.key()] = title.text();
  } else if (name) {
    package.titles["en"] = name.text();
  }
  for (const Yaml& constant : metadata["constants"].fields()) {
    const std::string value = (constant.is_map() ? constant["value"] : constant).text();
    package.constants[constant.key()] = package.constants[constant.key() + ".value"] = value;
    if (!constant.is_map()) continue;
    for (const Yaml& form : constant.fields())
      package.constants[constant.key() + "." + form.key()] = form.text();
  }
  package.languages = metadata["languages"].words();
  if (package.languages == Strings{"all"}) package.languages.clear();
}

std::optional<PackageProgram> find_output_validator(const Folder& tree) {
  const Folder& single = tree["output_validator"];
  if (!single.files.empty()) return folder_program(single);
  const Folder& several = single.empty() ? tree["output_validators"] : single;
  if (several.files.contains("build") || several.files.contains("run")) return folder_program(several);
  const std::vector<PackageProgram> programs = programs_in(several);
  if (programs.size() > 1) {
    throw InputError("{}: more than one output validator is not supported", several.path.string());
  }
  return programs.empty() ? std::nullopt : std::optional(programs[0]);
}

// Some copies of testlib.h are changed to speak the ICPC protocol, and a script may translate.
bool is_plain_testlib(const PackageProgram& program) {
  if (!is_cpp(program) || program.files.contains("build") || program.files.contains("run")) return false;
  bool uses_testlib = false;
  for (const auto& [name, file] : program.files) {
    uses_testlib = uses_testlib ||
                   (name != "testlib.h" &&
                    mentions(file, {"registerTestlibCmd(", "registerInteraction(", "registerValidation("}));
  }
  const auto is_adapted = [](const auto& file) {
    return mentions(file.second, {"judgemessage", "OK_EXIT_CODE 42"}) &&
           !mentions(file.second, {"ifdef DOMJUDGE"});
  };
  return uses_testlib && std::ranges::none_of(program.files, is_adapted);
}

void find_programs(const Folder& tree, const TypeWords& validation, Package& package) {
  const bool interactive = validation.interactive;
  const bool needed = validation.custom || interactive;
  if (needed || !package.legacy || !tree["output_validator"].empty()) {
    std::optional<PackageProgram> validator = find_output_validator(tree);
    if (validator && is_plain_testlib(*validator)) validator->protocol = Protocol::testlib;
    // An interactive problem can be read without its interactor, though not judged.
    if (validation.custom && !package.task->needs_interactor && !validator) {
      throw InputError("{}: problem.yaml calls for an output validator, but there is none",
                       tree.path.string());
    }
    (interactive ? package.interactor : package.checker) = validator;
  }
  for (const char* folder : {"input_validators", "input_format_validators"}) {
    std::ranges::move(programs_in(tree[folder]), std::back_inserter(package.validators));
  }
  for (PackageProgram& validator : package.validators) {
    if (is_plain_testlib(validator)) validator.protocol = Protocol::testlib;
  }
  for (const auto& [file, path] : tree["generators"].files) {
    if (fs::path(file).stem() == "random" && !is_header(file)) {
      package.generator = file_program(tree["generators"], file);
    }
  }
  for (const Folder& language : tree["include"].folders) {
    package.included[language.name] = folder_program(language);
  }
  if (const std::vector<PackageProgram> graders = programs_in(tree["graders"]); graders.size() == 1)
    package.group_grader = graders[0];
  if (!tree["static_validator"].empty()) {
    throw InputError("{}: a static validator is not supported", tree["static_validator"].path.string());
  }
}

void find_statements(const Folder& tree, Package& package) {
  const Folder& folder = tree[tree["statement"].empty() ? "problem_statement" : "statement"];
  // From the least readable to the most, so that the best one stays.
  for (const char* extension : {".pdf", ".html", ".txt", ".tex", ".md"}) {
    if (const auto file = tree.find(std::string("problem") + extension)) package.statements["en"] = *file;
    for (const auto& [file, path] : folder.files) {
      if (!file.starts_with("problem.") || extension_of(file) != extension) continue;
      const std::string language = fs::path(file).stem().extension();
      package.statements[language.empty() ? "en" : language.substr(1)] = path;
    }
  }
}

Fit detect(const Folder& top) {
  std::error_code ignored;
  const bool has_metadata = top.has_spelling_of("problem.yaml");
  const bool has_tests = !top["data"].name.empty() && fs::exists(top["data"].path / "secret", ignored);
  if (has_metadata && has_tests) return Fit::complete;
  return has_metadata || has_tests ? Fit::some_signs : Fit::none;
}

Folder scan(const fs::path& root) {
  Folder tree = scan_folder(root, OutsideLinks::refuse);
  tree.respell(domjudge_files);
  tree.respell({"problem.yaml", local_settings_file, "data", "submissions", "include", "generators",
                "statement", "problem_statement", "input_validators", "input_format_validators",
                "output_validator", "output_validators", "static_validator", "graders"});
  for (Folder& folder : tree.folders) {
    if (folder.name == "submissions") folder.respell({"submissions.yaml"});
    if (folder.name == "generators") folder.respell({"generators.yaml", "script.txt"});
    if (folder.name != "data") continue;
    folder.respell({"sample", "secret"});
    respell_test_settings(folder);
  }
  return tree;
}

void load(Package& package) {
  const Folder tree = scan(package.root);
  const Yaml metadata = read_yaml(tree, "problem.yaml", package);
  package.legacy = is_legacy_version(metadata["problem_format_version"]);
  refuse_misplaced_keys(metadata);
  if (metadata["problem_format_version"].text() == "2025-09") metadata.refuse_unknown_keys(metadata_keys);
  package.notes = metadata.unknown_keys(metadata_keys);

  const TypeWords validation = read_type(metadata, package);
  read_names_and_constants(metadata, package);
  read_limits(metadata["limits"], package);
  read_local_settings(read_yaml(tree, local_settings_file, package), package);
  find_programs(tree, validation, package);
  read_domjudge_files(tree, package);
  package.timing.derived = package.limits.time == Duration{};
  find_statements(tree, package);

  Folder data = tree["data"];
  if (data.path.empty()) data.path = package.root / "data";
  const std::map<std::string, Recipe> recipes = add_listed_tests(tree, data, package);
  const std::vector<DataFolder> folders =
      load_icpc_tests(data, recipes, metadata["validator_flags"].words(), package);
  load_icpc_groups(folders, validation.gives_scores, package);
  load_icpc_solutions(tree["submissions"], package);
}

}  // namespace

extern const Format icpc_format{
    .detect = detect, .load = load, .scan = scan, .is_icpc = true, .needs_solution = true};

Yaml read_yaml(const fs::path& file, const Package& package) {
  return {fill_constants(package.constants, read_settings(file)), file};
}

Yaml read_yaml(const Folder& folder, const std::string& name, const Package& package) {
  const std::optional<fs::path> file = folder.find(name);
  return file ? read_yaml(*file, package) : Yaml();
}

}  // namespace judge
