#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string path;
  std::string id;
  bool replace = false;
  bool json = false;
  OverrideOptions overrides;
};

Exit run(const Options& options) {
  const Package package = load_package(options.overrides.find(fs::absolute(options.path)));
  const std::string id = import_problem(package, options.id, options.replace);
  Page page;
  page.line({fmt::format("Imported {}. Check it with: judge verify {}", id, id)});
  print_raw(options.json ? json_place(id, imported_problems() / id) : page.text());
  return Exit::success;
}

}  // namespace

Command import_command() {
  static Options options;
  return Command{"import",
                 "Add a package, or a folder of tests, to your problems",
                 "judge import hello.zip --id hello",
                 {{"PATH", "A folder or zip", &options.path},
                  {"--id ID", "Its id; the name of the folder or zip by default", &options.id},
                  {"--replace", "Replace an imported problem that has this id", &options.replace},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.overrides.parameters());
}

}  // namespace judge
