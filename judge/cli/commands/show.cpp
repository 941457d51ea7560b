#include <algorithm>

#include "judge/cli/shared_options.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/record_view.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  std::string id;
  std::string test;
  std::string viewer = "owner";
  bool source = false;
  bool jury = false;
  bool json = false;
};

Viewer viewer_named(const std::string& name) {
  const Strings names{"public", "contestant", "pupil", "owner", "jury"};
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw InputError("--as {} is none of {}", name, join(names, ", "));
  constexpr Viewer viewers[] = {Viewer::anyone, Viewer::contestant, Viewer::pupil, Viewer::owner,
                                Viewer::jury};
  return viewers[found - names.begin()];
}

const TestResult& find_test(const Record& record, const std::string& name) {
  Strings names;
  for (const TestResult& test : record.judging.tests) names.push_back(test.name);
  const std::optional<size_t> found = find_by_last_part(names, name);
  if (!found)
    throw InputError("submission {0} was not run on a test {1}; judge show {0} lists those that were",
                     record.id, name);
  return record.judging.tests[*found];
}

void print_source(const Record& record, const std::string& test) {
  const std::string only = test.empty() ? "" : find_test(record, test).name + ".out";
  const bool has_outputs = record.submission.source.is_outputs;
  for (const NamedFile& file : record.submission.source.files) {
    if (has_outputs && !only.empty() && !find_by_last_part({only}, file.name)) continue;
    print_raw(isatty(STDOUT_FILENO) != 0 ? printable(file.bytes) : file.bytes);
  }
}

Exit run(const Options& options) {
  Store store;
  const Viewer viewer = options.jury ? Viewer::jury : viewer_named(options.viewer);
  const Record record = show_record(store, parse_submission_id(options.id), viewer);
  Page page;
  if (options.source) {
    print_source(record, options.test);
  } else if (options.json) {
    print_raw(options.test.empty() ? json_text(record) : json_text(find_test(record, options.test)));
  } else if (!options.test.empty()) {
    write_test(page, find_test(record, options.test));
  } else {
    write_record(page, record, true);
    if (const std::vector<Judging> judgings = list_judgings(store, record.id, viewer); judgings.size() > 1)
      write_judgings(page.line(), judgings);
  }
  page.print();
  return Exit::success;
}

}  // namespace

Command show_command() {
  static Options options;
  return {"show",
          "Show one submission, test by test",
          "judge show 7 --test sample/1",
          {{"ID", "The submission's number", &options.id},
           {"--test NAME", "Only this test, with its input and output if it failed", &options.test},
           {"--source", "Print the submitted bytes and nothing else", &options.source},
           {"--jury", "Also show the jury's output for an output-only problem", &options.jury},
           {"--as VIEWER", "Show only what a pupil, a contestant or the public may see", &options.viewer},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
