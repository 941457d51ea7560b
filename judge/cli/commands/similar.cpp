#include <algorithm>

#include "judge/service/similar/similar.hpp"

#include "judge/cli/shared_options.hpp"
#include "judge/report/json/class_json.hpp"
#include "judge/report/terminal/class_views.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/sandbox/confinement.hpp"

namespace judge {
namespace {

constexpr double usual_least = 0.4;

struct Options {
  ClassParameters work;
  std::optional<double> least;
  std::int64_t pair = 1;
  bool json = false;
};

Exit run(const Options& options) {
  const double least = within(options.least.value_or(usual_least), 0, 1, "--least");
  const ClassWork work =
      read_class(options.work.folder, {.problems = options.work.chosen_problems(), .by_file = true});
  const std::vector<Authored> sources = sources_of(work);
  if (sources.empty()) throw InputError("{} holds no sources to compare", options.work.folder);
  std::vector<Likeness> pairs = find_likenesses(sources, least);
  if (options.pair != 1 && (options.pair < 1 || options.pair > std::ssize(pairs)))
    throw InputError("there is no pair {}; the list has {}", options.pair, pairs.size());
  if (std::ranges::contains(pairs, "", &Likeness::problem) && !confinement_obstacle()) {
    Sandbox sandbox;
    name_problems(pairs, work, sandbox);
  }
  Page page;
  write_likenesses(page, pairs, sources.size());
  if (!pairs.empty()) {
    match_lines(pairs[options.pair - 1]);
    write_side_by_side(page, pairs[options.pair - 1]);
  }
  print_raw(options.json ? json_text(pairs) : page.text());
  Page left_out(STDERR_FILENO);
  write_unplaced(left_out, work.unplaced, "Not compared:");
  left_out.print();
  return Exit::success;
}

}  // namespace

Command similar_command() {
  static Options options;
  return Command{"similar", "Find the sources in a class's work that are alike",
                 "judge similar export.zip --pair 2", options.work.parameters(), [] { return run(options); }}
      .with({{"--pair N", "Show this pair of the list side by side; the first by default", &options.pair},
             {"--least SHARE", "List the pairs that are at least this alike; 0.4 by default", &options.least},
             json_flag(options.json)});
}

}  // namespace judge
