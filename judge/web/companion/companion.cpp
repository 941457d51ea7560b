#include "judge/web/companion/companion.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/web/companion/message.hpp"
#include "judge/web/companion/received.hpp"

namespace judge::web {
namespace {

// All that a message decides about a problem.
Strings contents_of(const Problem& problem) {
  Strings contents{problem.title(), problem.input_file, problem.output_file,
                   fmt::format("{} {} {}", to_ms(problem.limits.time), problem.limits.memory,
                               problem.kind == ProblemKind::interactive)};
  for (const auto& [language, file] : problem.statements) contents.emplace_back(trim(read_file(file)));
  for (const TestCase& test : problem.tests) {
    if (test.sample) contents.insert(contents.end(), {read_file(test.input), read_file(test.answer)});
  }
  return contents;
}

bool holds(const std::string& id, const Strings& contents) {
  try {
    return contents_of(load_problem({id})) == contents;
  } catch (const InputError&) {
    return false;
  }
}

struct Place {
  std::string id;
  bool is_new = true;
};

// Where the same problem is already, or else the first free id.
Place place_for(const Problem& problem) {
  const Strings taken = problem_ids();
  const Strings contents = contents_of(problem);
  std::string id = problem.ref.id;
  for (int number = 2; std::ranges::count(taken, id) > 0; ++number) {
    if (holds(id, contents)) return {id, false};
    id = fmt::format("{}-{}", problem.ref.id, number);
  }
  return {id};
}

void describe(const CompanionMessage& message, const Place& place, Page& terminal) {
  const Problem& problem = message.problem;
  terminal.line({{place.is_new ? "Received " : "Already here: ", Tone::good}, place.id});
  terminal.line({"  ", {problem.title(), Tone::strong}});
  terminal.line({"  ", message.url.empty() ? "No address came with it" : message.url});
  terminal.line({fmt::format("  {}, {}, {}", plural(problem.tests.size(), "sample"),
                             format_time(problem.limits.time), format_size(problem.limits.memory))});
  if (!problem.input_file.empty()) terminal.line({"  Solutions read ", problem.input_file});
  if (!problem.output_file.empty()) terminal.line({"  Solutions write ", problem.output_file});
  if (problem.kind == ProblemKind::interactive)
    terminal.line({{"  It is interactive, and cannot be judged until you add an interactor", Tone::partial}});
}

}  // namespace

// The extension shows no reply, so the terminal says what happened.
Reply receive_problem(const std::string& text) {
  Page terminal(STDERR_FILENO);
  try {
    const TemporaryFolder folder;
    const CompanionMessage message = read_companion_message(text, folder.path());
    const Place place = place_for(message.problem);
    if (place.is_new) import_received(message.problem, place.id, message.url);
    describe(message, place, terminal);
    terminal.print();
    return {dump({{"id", place.id}})};
  } catch (const std::runtime_error& error) {
    terminal.line({{"A problem was not received: ", Tone::bad}, error.what()}).print();
    throw;
  }
}

}  // namespace judge::web
