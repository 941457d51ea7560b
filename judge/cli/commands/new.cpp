#include "judge/cli/shared_options.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string id;
  std::string type = "batch";
  std::string parent;
  bool json = false;
};

Exit run(const Options& options) {
  const fs::path package = create_problem(options.id, options.type, options.parent);
  Page page;
  page.line({"Created " + package.string()});
  page.line({"Make it your own, then check it with: judge verify " +
             (options.parent.empty() ? options.id : package.string())});
  print_raw(options.json ? json_place(options.id, package) : page.text());
  return Exit::success;
}

}  // namespace

Command new_command() {
  static Options options;
  return {
      "new",
      "Start a problem from a small one that works",
      "judge new product",
      {{"ID", "The new problem's id", &options.id},
       {"--type TYPE", "batch (the default), checker, interactive, subtask or output-only", &options.type},
       {"--in FOLDER", "Make it there, and not among your problems", &options.parent},
       json_flag(options.json)},
      [] { return run(options); }};
}

}  // namespace judge
