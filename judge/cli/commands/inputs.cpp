#include "judge/cli/shared_options.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string folder = ".";
  bool json = false;
};

Exit run(const Options& options) {
  const Package package = load_package(OverrideOptions().find(options.problem));
  const bool is_output_only = package.task->takes_outputs;
  std::map<fs::path, fs::path> sources;
  for (const auto& [name, input] : public_inputs(package)) {
    const fs::path target = fs::path(options.folder) / name;
    if (fs::exists(target) && !have_same_contents(target, input)) {
      throw InputError("{} exists and differs from the input, so nothing was written", target.string());
    }
    sources[target] = input;
  }
  make_folders(options.folder);
  Strings written;
  for (const auto& [target, source] : sources) {
    make_folders(target.parent_path());
    if (!fs::exists(target)) write_file(target, open_for_reading(source).get());
    written.push_back(target);
  }
  Page page;
  page.line({fmt::format("Wrote {} to {}", plural(written.size(), is_output_only ? "input" : "sample input"),
                         options.folder)});
  print_raw(options.json ? json_text("written", written) : page.text());
  return Exit::success;
}

}  // namespace

Command inputs_command() {
  static Options options;
  return {"inputs",
          "Write out an output-only problem's inputs, or another's samples",
          "judge inputs sports work",
          {problem_argument(options.problem),
           {"[FOLDER]", "Where to write them; the current folder by default", &options.folder},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
