#include "judge/web/companion/message.hpp"

#include <algorithm>
#include <climits>
#include <nlohmann/json.hpp>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/task/task_types.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {
namespace {

constexpr size_t most_samples = 1000;
constexpr size_t longest_id = 60;
constexpr size_t longest_title = 300;
constexpr size_t longest_url = 2000;
constexpr size_t most_tokens = 10 * most_samples;  // keys, values and brackets; a sample has six
constexpr size_t most_layout = 100 * most_tokens;  // line breaks and tabs between them
constexpr int deepest_nesting = 16;

using Message = nlohmann::json;  // not ordered_json, which finds a key by trying each

// Unbounded, a text of many small values would take many times its size in memory, and the parser
// would take quadratic time. Its error messages spell out each control character in eight bytes.
Message parse_message(const std::string& text) {
  if (std::ranges::count_if(text, [](unsigned char c) { return c < ' '; }) > std::int64_t{most_layout})
    throw InputError("the message has more than {} line breaks and tabs", most_layout);
  size_t tokens = 0;
  return Message::parse(text, [&](int depth, Message::parse_event_t /*event*/, Message& /*value*/) {
    if (depth > deepest_nesting) throw InputError("the message is nested too deeply");
    if (++tokens > most_tokens)
      throw InputError("the message has more values than a problem with {} samples needs", most_samples);
    return true;
  });
}

std::string one_line(const std::string& text) {
  const std::string start = shorten(trim(text), 10 * longest_title);
  return shorten(printable(join(split_words(start), " ")), longest_title);
}

// Empty unless it is fit to be a link.
std::string url_in(const Message& task) {
  const std::string url = task.value("url", "");
  const bool is_link = (url.starts_with("https://") || url.starts_with("http://")) &&
                       url.size() <= longest_url && url.find_first_of("<> \t\n") == std::string::npos &&
                       printable(url) == url;
  return is_link ? url : "";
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
    if (std::string_view("\\`*_[]<>$#|~&").contains(c)) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

// Any name that a pattern like "a_.*input[.]txt" matches will do: here, "a_input.txt".
std::string name_matching(const std::string& pattern) {
  return replace_all(replace_all(replace_all(pattern, ".*", ""), "[.]", "."), "\\.", ".");
}

bool is_name_character(unsigned char c) { return !is_ascii_mark(c) || c == '.' || c == '_' || c == '-'; }

// The file that a solution uses as its "input" or "output". Empty for the standard stream.
std::string file_for(const Message& task, const std::string& direction, const std::string& standard) {
  const Message way = task.value(direction, Message::object());
  const std::string type = way.value("type", standard);
  if (type == standard) return "";
  if (type != "file" && type != "regex") throw InputError("{} is no type of {}", quote(type), direction);
  const std::string given = way.at(type == "file" ? "fileName" : "pattern");
  std::string name = type == "file" ? given : name_matching(given);
  if (name.empty() || name.size() > NAME_MAX || name[0] == '.' ||
      !std::ranges::all_of(name, is_name_character))
    throw InputError("{} cannot name the {} file", quote(given), direction);
  return name;
}

// The extension sends no statement, so this says where it is, and which files to use.
std::string statement_for(const Message& task, const std::string& input, const std::string& output) {
  std::string text = as_markdown(task.value("group", "")) + "\n\n";
  if (const std::string url = url_in(task); !url.empty())
    text += fmt::format("The statement is at <{}>.\n\n", url);
  if (!input.empty()) text += fmt::format("Read the input from the file `{}`.\n\n", input);
  if (!output.empty()) text += fmt::format("Write the output to the file `{}`.\n\n", output);
  return text +
         "Competitive Companion sent the samples and the limits. Outputs are compared token by token.\n";
}

double limit_in(const Message& task, const char* key, double most) {
  const double limit = task.at(key).get<double>();
  if (limit < 1 || limit > most) throw InputError("{} must be from 1 to {}", key, most);
  return limit;
}

// As a plain folder of tests, which importing turns into an ICPC package.
Package write_problem(const Message& task, const fs::path& folder) {
  const Message& samples = task.at("tests");
  if (!samples.is_array() || samples.size() > most_samples)
    throw InputError("a problem may have up to {} samples", most_samples);
  for (size_t number = 1; const Message& sample : samples) {
    const std::string stem = folder / fmt::format("sample{}", number++);
    write_file(stem + ".in", sample.at("input").get<std::string>());
    write_file(stem + ".ans", sample.at("output").get<std::string>());
  }
  const std::string input_file = file_for(task, "input", "stdin");
  const std::string output_file = file_for(task, "output", "stdout");
  write_file(folder / "statement.md", statement_for(task, input_file, output_file));

  const std::string title = one_line(task.at("name"));
  ProblemRef ref{id_for(title), folder};
  ref.overrides.time = std::chrono::milliseconds(std::llround(limit_in(task, "timeLimit", 3'600'000)));
  ref.overrides.memory = std::llround(limit_in(task, "memoryLimit", 1024 * 1024)) * MiB;
  Package package = samples.empty() ? package_without_tests(ref.overrides) : load_package(ref);
  if (samples.empty()) package.tests.clear();
  package.ref = ref;
  package.root = folder;
  if (!title.empty()) package.titles["en"] = title;
  package.input_file = input_file;
  package.output_file = output_file;
  if (task.contains("interactive") && task["interactive"] == true) package.task = &task_type("interactive");
  return package;
}

}  // namespace

CompanionMessage read_companion_message(const std::string& text, const fs::path& folder) {
  try {
    const Message task = parse_message(text);
    return {write_problem(task, folder), url_in(task)};
  } catch (const Message::exception& error) {
    throw InputError("this is not Competitive Companion's JSON: {}", shorten(error.what(), 200));
  }
}

}  // namespace judge::web
