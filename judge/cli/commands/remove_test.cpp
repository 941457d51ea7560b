#include "judge/cli/shared_options.hpp"
#include "judge/problem/added_tests.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json.hpp"
#include "judge/report/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string name;
  bool json = false;
};

Exit run(const Options& options) {
  const ProblemRef ref = find_problem(options.problem);
  const FileLock only_writer = lock_added_tests(ref);
  const std::string removed = remove_added_test(load_problem(ref), options.name);
  print_raw(options.json ? json_text("removed", {removed})
                         : Page().line({fmt::format("Removed {} from {}", removed, ref.id)}).text());
  return Exit::success;
}

}  // namespace

Command remove_test_command() {
  static Options options;
  return {"remove-test",
          "Remove a test that you added",
          "judge remove-test spartakiad edge",
          {problem_argument(options.problem),
           {"NAME", "The test's name", &options.name},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
