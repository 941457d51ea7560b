#include <algorithm>
#include "judge/problem/formats/dmoj/dmoj.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/settings.hpp"

namespace judge {
namespace {

// Empty for a case that is skipped, which may get anything here.
std::vector<Verdict> verdicts_in(const Yaml& codes) {
  std::string names;
  for (const std::string& code : codes.texts()) {
    if (code == "SC") return {};
    names += code == "IR" || code == "OLE" ? "RTE " : code + " ";
  }
  return expect(names, "").permitted;
}

// A folder of the kind with which DMOJ tests its judge: a source, and what it should get.
void add_labelled(const Folder& folder, SourceTree& sources, Package& package) {
  const Yaml label = read_tree(folder, "test.yml");
  if (!label["source"] || label["source"].is_list() || !folder.find(label["source"].text())) return;
  Solution solution{.program = sources.program("tests" / fs::path(folder.name) / label["source"].text()),
                    .label = join(label.either("expect", "cases").texts(), " ")};
  if (label["language"].text() == "PY2" || label["language"].text() == "PYPY")
    solution.program.language = "python2";
  if (solution.label == "CE") {
    solution.expectations = {{.overall = {Verdict::CE}}};
  } else if (!label["cases"]) {
    solution.expectations = {{.permitted = verdicts_in(label["expect"])}};
  }
  for (size_t index = 0; index < std::min(label["cases"].items().size(), package.tests.size()); ++index) {
    const std::string& test = package.tests[index].name;
    solution.expectations.push_back(
        {.tests = test, .permitted = verdicts_in(label["cases"].items()[index]), .members = {{test}}});
  }
  package.solutions.push_back(std::move(solution));
}

}  // namespace

void load_dmoj_solutions(const Folder& tree, SourceTree& sources, Package& package) {
  for (const Folder& folder : tree["tests"].folders) add_labelled(folder, sources, package);
  for (const char* folder : {"solution", "solutions", "sol"}) {
    for (const fs::path& file : sources.sources_in(folder))
      add_unlabelled_solution(sources.program(file), package);
  }
  for (const fs::path& file : sources.sources_in("")) {
    if (file.stem() == "solution" || file.stem() == "sol")
      add_unlabelled_solution(sources.program(file), package);
  }
}

}  // namespace judge
