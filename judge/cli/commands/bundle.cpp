#include "judge/compile/includes/bundle.hpp"

#include <algorithm>

#include "judge/cli/shared_options.hpp"
#include "judge/compile/language.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {

namespace {

struct Options {
  std::string file;
  bool json = false;
  SourceOptions source;
};

Exit run(const Options& options) {
  const SourceSettings settings = options.source.with_workspace();
  Source source = announced(read_own_source({}, options.file, settings));
  // Those in judge.yaml are for this machine, as LOCAL is.
  source.preprocessing.defines = options.source.given().defines;
  const std::string text = language_of(source)->gcc.empty() ? source.files[0].bytes : bundle(source);
  for (const std::string& define : settings.defines) {
    const bool is_used = text.contains(define.substr(0, define.find_first_of("=(")));
    if (is_used && !std::ranges::contains(source.preprocessing.defines, define))
      Page(STDERR_FILENO)
          .line({{"Left out " + define + " of judge.yaml; -D would write it in", Tone::faint}})
          .print();
  }
  print_raw(options.json ? json_bundle(source, text) : isatty(STDOUT_FILENO) != 0 ? printable(text) : text);
  return Exit::success;
}

}  // namespace

Command bundle_command() {
  static Options options;
  return Command{"bundle",
                 "Print one source for a contest site, with your own headers written into it",
                 "judge bundle solution.cpp -I ~/ac-library > submit.cpp",
                 {{"FILE", "The source", &options.file}, json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.source.parameters());
}

}  // namespace judge
