#include "judge/web/companion.hpp"

#include <algorithm>
#include <mutex>

#include "judge/model/error.hpp"
#include "judge/os/temporary.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/exchange.hpp"
#include "judge/report/json_values.hpp"
#include "judge/report/style.hpp"

namespace judge::web {
namespace {

constexpr size_t most_samples = 1000;
constexpr size_t longest_id = 60;
constexpr size_t longest_title = 300;
constexpr int deepest_nesting = 16;

Json parse_message(const std::string& message) {
  return Json::parse(message, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > deepest_nesting) throw InputError("the message is nested too deeply");
    return true;
  });
}

std::string one_line(const std::string& text) {
  return shorten(printable(join(split_words(text), " ")), longest_title);
}

bool is_ascii_mark(unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; }

// "G. Castle Defense" gives "g-castle-defense".
std::string id_for(const std::string& title) {
  std::string spaced = replace_all(shorten(lowercase(title), longest_id), "…", "");
  std::ranges::replace_if(spaced, is_ascii_mark, ' ');
  return trim(spaced).empty() ? "problem" : join(split_words(spaced), "-");
}

std::string as_markdown(const std::string& text) {
  std::string escaped;
  for (const char c : one_line(text)) {
    if (std::string_view("\\`*_[]<>$#|~&").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

// The extension sends no statement, so this says where it is, and what cannot be judged as it is there.
std::string statement_for(const Json& task) {
  const std::string url = task.value("url", "");
  std::string text = as_markdown(task.value("group", "")) + "\n\n";
  if ((url.starts_with("https://") || url.starts_with("http://")) &&
      url.find_first_of("<> \t\r\n") == std::string::npos) {
    text += fmt::format("The statement is at <{}>.\n\n", url);
  }
  text += "Competitive Companion sent the samples and the limits. Outputs are compared token by token.\n";
  if (task.contains("interactive") && task["interactive"] == true)
    text +=
        "\n**The original is interactive.** No interactor came with it, so the samples run as plain tests.\n";
  if (task.value("/input/type"_json_pointer, "stdin") != "stdin" ||
      task.value("/output/type"_json_pointer, "stdout") != "stdout") {
    text += "\n**The original uses named files.** Here, use standard input and output.\n";
  }
  return text;
}

double limit_in(const Json& task, const char* key, double most) {
  const double limit = task.at(key).get<double>();
  if (limit < 1 || limit > most) throw InputError("{} must be from 1 to {}", key, most);
  return limit;
}

// As a plain folder of tests, which importing turns into an ICPC package.
Problem write_problem(const Json& task, const fs::path& folder) {
  const Json& samples = task.at("tests");
  if (!samples.is_array() || samples.empty() || samples.size() > most_samples)
    throw InputError("a problem needs from 1 to {} samples", most_samples);
  for (size_t number = 1; const Json& sample : samples) {
    const std::string stem = folder / fmt::format("sample{}", number++);
    write_file(stem + ".in", sample.at("input").get<std::string>());
    write_file(stem + ".ans", sample.at("output").get<std::string>());
  }
  write_file(folder / "statement.md", statement_for(task));

  const std::string title = one_line(task.at("name"));
  ProblemRef ref{id_for(title), folder};
  ref.overrides.time = std::chrono::milliseconds(std::llround(limit_in(task, "timeLimit", 3'600'000)));
  ref.overrides.memory = std::llround(limit_in(task, "memoryLimit", 1024 * 1024)) * MiB;
  Problem problem = load_problem(ref);
  if (!title.empty()) problem.titles["en"] = title;
  return problem;
}

// All that a message decides about a problem.
Strings contents_of(const Problem& problem) {
  Strings contents{problem.title(), load_statement(problem, "").markdown,
                   fmt::format("{} {}", to_ms(problem.limits.time), problem.limits.memory)};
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

std::string import_once(const Problem& problem) {
  static std::mutex mutex;  // a contest's problems arrive together
  const std::lock_guard lock(mutex);
  const Strings taken = problem_ids();
  const Strings contents = contents_of(problem);
  std::string id = problem.ref.id;
  for (int number = 2; std::ranges::count(taken, id) > 0; ++number) {
    if (holds(id, contents)) return id;
    id = fmt::format("{}-{}", problem.ref.id, number);
  }
  return import_problem(problem, id, false);
}

std::string import_message(const std::string& message) {
  try {
    const TemporaryFolder folder;
    return import_once(write_problem(parse_message(message), folder.path()));
  } catch (const Json::exception& error) {
    throw InputError("this is not Competitive Companion's JSON: {}", shorten(error.what(), 200));
  }
}

}  // namespace

// The extension shows no reply, so the terminal says what happened.
Reply receive_problem(const std::string& message) {
  Page terminal(STDERR_FILENO);
  try {
    const std::string id = import_message(message);
    terminal.line({{"Received ", Tone::good}, id}).print();
    return {dump({{"id", id}})};
  } catch (const std::runtime_error& error) {
    terminal.line({{"A problem was not received: ", Tone::bad}, error.what()}).print();
    throw;
  }
}

}  // namespace judge::web
