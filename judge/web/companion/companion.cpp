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

Place place_for(const std::string& id, const std::function<bool(const std::string&)>& is_taken,
                const std::function<bool(const std::string&)>& holds_the_same) {
  std::string numbered = id;
  for (int number = 2; is_taken(numbered); ++number) {
    if (holds_the_same(numbered)) return {numbered, false};
    numbered = fmt::format("{}-{}", id, number);
  }
  return {numbered};
}

Place import_message(const CompanionMessage& message) {
  if (message.package.tests.empty())
    throw InputError("{} has no samples; judge receive can still give it a folder", message.package.title());
  const Strings taken = problem_ids();
  const Strings contents = contents_of(message.package);
  Place place = place_for(
      message.package.ref.id, [&](const std::string& id) { return std::ranges::contains(taken, id); },
      [&](const std::string& id) { return holds(id, contents); });
  if (place.is_new) import_received(message.package, place.id, message.url);
  return place;
}

// The extension shows no reply, so the terminal says what happened.
Reply receive_problem(const std::string& text, const KeepProblem& keep) {
  Page terminal(STDERR_FILENO);
  try {
    const TemporaryFolder folder;
    const CompanionMessage message = read_companion_message(text, folder.path());
    const Place place = keep(message);
    describe(message, place, terminal);
    terminal.print();
    return {dump({{"id", place.id}})};
  } catch (const std::runtime_error& error) {
    terminal.line({{"A problem was not received: ", Tone::bad}, error.what()}).print();
    throw;
  }
}

}  // namespace judge::web
