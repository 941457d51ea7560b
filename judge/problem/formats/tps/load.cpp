#include <algorithm>
#include "judge/compile/includes/lexer.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/formats/tps/tps.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/problem/reading/settings.hpp"
#include "judge/problem/reading/source_tree.hpp"
#include "judge/problem/reading/subtasks.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

const Strings settings_files{"problem.json", "subtasks.json", "solutions.json"};

// TPS hands a solution its pipes by name, and CMS may not. A grader works in only one of the two ways.
bool opens_pipes(const Grader& grader) {
  const std::string text = read_file(grader.program.files.at(grader.program.entry), 64 * MiB);
  std::string code;
  for (Lexer lexer(text);;) {
    const std::string_view token = lexer.next();
    if (token.empty()) return code.contains("argv[2]");
    code += token;
  }
}

void read_type(const Yaml& settings, Package& package) {
  static const std::map<std::string, std::string> types{{"batch", "batch"},
                                                        {"communication", "communication"},
                                                        {"twosteps", "two-steps"},
                                                        {"outputonly", "output-only"}};
  const Yaml& field = settings.either("type", "task_type");
  const auto type = types.find(replace_all(replace_all(lowercase(field.text("batch")), "-", ""), "_", ""));
  if (type == types.end()) field.unsupported("the task type " + field.text());
  package.task = &task_type(settings["has_manager"].flag() ? "communication" : type->second);
  if (settings["score_type"].text("GroupMin") != "GroupMin")
    settings["score_type"].unsupported(settings["score_type"].text());
}

void read_limits(const Yaml& settings, Package& package) {
  const bool takes_outputs = package.task->takes_outputs;
  const auto is_stated = [&](const Yaml& limit) { return limit && (!takes_outputs || limit.number() != 0); };
  if (!settings["time_limit"] && !takes_outputs) settings.fail("time_limit is missing");
  package.limits.time = is_stated(settings["time_limit"]) ? time_in_seconds(settings["time_limit"]) : 10s;
  // An exported package gives it in bytes.
  if (const Yaml& memory = settings["memory_limit"]; is_stated(memory))
    package.limits.memory =
        memory.number() > MiB ? static_cast<Bytes>(memory.number_in(MiB, 1024 * GiB)) : size_in_mib(memory);
  package.limits.output = 256 * MiB;
}

void read_programs(const Folder& tree, const Yaml& settings, SourceTree& sources, Package& package) {
  const auto has = [&](const char* key, bool usual) { return settings[key] ? settings[key].flag() : usual; };
  const fs::path graders = tree["grader"].empty() ? "graders" : "grader";
  const Yaml parameters(settings["task_type_params"].text(), tree.path / "problem.json");
  if (has("has_grader", !package.task->takes_outputs)) {
    for (const std::string& stem : {std::string("stub"), settings["grader_name"].text("grader")}) {
      sources.add_graders(graders, stem, plain_file_name(settings.either("name", "code")), package);
      for (const Folder& language : tree[graders].folders)
        sources.add_graders(graders / language.name, stem, plain_file_name(settings.either("name", "code")),
                            package);
    }
    package.languages = languages_with_graders(package);
  }
  package.input_file = plain_file_name(parameters["task_type_parameters_Batch_io_0_inputfile"]);
  package.output_file = plain_file_name(parameters["task_type_parameters_Batch_io_1_outputfile"]);
  package.defines = {"EVAL"};
  package.comparer_flags = {"line_tokens"};

  const bool has_manager = package.task->needs_interactor;
  const fs::path file = has_manager ? graders / "manager" : "checker/checker";
  if (!has_manager && !has("has_checker", !tree["checker"].empty())) return;
  std::optional<PackageProgram>& program = has_manager ? package.interactor : package.checker;
  program = find_tps_program(tree, sources, file);
  if (!program) throw InputError("{}.cpp is missing", (tree.path / file).string());
  program->protocol = Protocol::cms;
  if (!has_manager) return;
  Communication& way = package.communication;
  const Yaml& copies = settings["num_processes"]
                           ? settings["num_processes"]
                           : parameters["task_type_parameters_Communication_num_processes"];
  if (copies) way.copies = static_cast<int>(copies.number_in(1, Communication::most_copies));
  way.always_numbers = true;
  way.names_pipes = package.graders.contains("cpp") && opens_pipes(package.graders.at("cpp"));
}

void load(Package& package) {
  const Folder tree = scan_package(package.root, settings_files);
  SourceTree sources(tree);
  const Yaml settings = read_tree(tree, "problem.json");
  if (settings["title"]) package.titles["en"] = settings["title"].text();
  find_statement(tree["statement"], {"index"}, "en", package);
  read_type(settings, package);
  read_limits(settings, package);
  read_programs(tree, settings, sources, package);
  load_tps_tests(tree, sources, package);
  load_tps_solutions(tree, sources, package);
  require_makers(package);
}

}  // namespace

std::optional<PackageProgram> find_tps_program(const Folder& tree, SourceTree& sources,
                                               const fs::path& file) {
  std::optional<PackageProgram> program = sources.find(file);
  const std::optional<fs::path> makefile = tree.find(file.parent_path() / "Makefile");
  if (program && is_cpp(*program) && makefile && mentions(*makefile, {"++1", "++0"}))
    program->language = "cpp17";
  return program;
}

extern const Format tps_format{
    .detect =
        [](const Folder& top) {
          return top.has_file_with("problem.json", R"("time_limit" "memory_limit" "has_grader" "OutputOnly")")
                     ? Fit::own_mark
                     : Fit::none;
        },
    .load = load,
    .scan = [](const fs::path& root) { return scan_package(root, settings_files); }};

}  // namespace judge
