#include "judge/web/companion/companion.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/web/companion/message.hpp"
#include "judge/web/companion/received.hpp"

namespace judge::web {
namespace {

// All that a message decides about a problem.
Strings contents_of(const Package& package) {
  Strings contents{package.title(), package.input_file, package.output_file,
                   fmt::format("{} {} {}", to_ms(package.limits.time), package.limits.memory,
                               package.task->needs_interactor)};
  for (const auto& [language, file] : package.statements) contents.emplace_back(trim(read_file(file)));
  for (const TestCase& test : package.tests) {
    if (test.sample) contents.insert(contents.end(), {read_file(test.input), read_file(test.answer)});
  }
  return contents;
}

bool holds(const std::string& id, const Strings& contents) {
  try {
    return contents_of(load_package({id})) == contents;
  } catch (const InputError&) {
    return false;
  }
}

struct Place {
  std::string id;
  bool is_new = true;
};

// Where the same problem is already, or else the first free id.
Place place_for(const Package& package) {
  const Strings taken = problem_ids();
  const Strings contents = contents_of(package);
  std::string id = package.ref.id;
  for (int number = 2; std::ranges::count(taken, id) > 0; ++number) {
    if (holds(id, contents)) return {id, false};
    id = fmt::format("{}-{}", package.ref.id, number);
  }
  return {id};
}

void describe(const CompanionMessage& message, const Place& place, Page& terminal) {
  const Package& package = message.package;
  terminal.line({{place.is_new ? "Received " : "Already here: ", Tone::good}, place.id});
  terminal.line({"  ", {package.title(), Tone::strong}});
  terminal.line({"  ", message.url.empty() ? "No address came with it" : message.url});
  terminal.line({fmt::format("  {}, {}, {}", plural(package.tests.size(), "sample"),
                             format_time(package.limits.time), format_size(package.limits.memory))});
  if (!package.input_file.empty()) terminal.line({"  Solutions read ", package.input_file});
  if (!package.output_file.empty()) terminal.line({"  Solutions write ", package.output_file});
  if (package.task->needs_interactor)
    terminal.line({{"  It is interactive, and cannot be judged until you add an interactor", Tone::partial}});
}

}  // namespace

// The extension shows no reply, so the terminal says what happened.
Reply receive_problem(const std::string& text) {
  Page terminal(STDERR_FILENO);
  try {
    const TemporaryFolder folder;
    const CompanionMessage message = read_companion_message(text, folder.path());
    const Place place = place_for(message.package);
    if (place.is_new) import_received(message.package, place.id, message.url);
    describe(message, place, terminal);
    terminal.print();
    return {dump({{"id", place.id}})};
  } catch (const std::runtime_error& error) {
    terminal.line({{"A problem was not received: ", Tone::bad}, error.what()}).print();
    throw;
  }
}

}  // namespace judge::web
