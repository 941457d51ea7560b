#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/formats/icpc/generators/test_list.hpp"

namespace judge {
namespace {

constexpr size_t most_tests = 100'000;

struct Line {
  size_t number;
  std::string text;
};

class ScriptReader {
 public:
  explicit ScriptReader(const Folder& tree) : sources_(tree), file_(*tree["generators"].find("script.txt")) {}

  TestList read() {
    std::vector<Line> lines;
    const std::string text = without_comments(read_settings(file_));
    for (const std::string_view line : split_lines(text))
      lines.push_back({lines.size() + 1, std::string(trim(line))});
    follow(lines);
    const size_t width =
        recipes_.empty() ? 0 : std::max<size_t>(2, std::to_string(recipes_.rbegin()->first).size());
    for (const auto& [number, recipe] : recipes_)
      list_.tests.push_back({fmt::format("secret/{:0{}}", number, width), recipe});
    return std::move(list_);
  }

 private:
  static std::string without_comments(std::string text) {
    for (size_t start = 0; (start = text.find("<#--", start)) != std::string::npos;) {
      const size_t end = std::min(text.find("-->", start), text.size() - 3) + 3;
      for (; start < end; ++start) text[start] = text[start] == '\n' ? '\n' : ' ';
    }
    return text;
  }

  [[noreturn]] void fail(const Line& line, const std::string& cause) const {
    throw InputError("{}: line {}: {}", file_.string(), line.number, cause);
  }

  std::int64_t number(const Line& line, std::string_view text) const {
    const std::optional<double> value = parse_number(trim(text));
    if (!value || std::abs(*value) > 1e15) fail(line, fmt::format("expected a number, not \"{}\"", text));
    return static_cast<std::int64_t>(*value);
  }

  void follow(const std::vector<Line>& lines) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      if (++steps_ > 10 * most_tests) fail(*line, "the script is too long");
      if (!line->text.starts_with("<#list ")) {
        if (!line->text.empty() && line->text[0] != '#') read_command(*line);
        continue;
      }
      const auto start = line;
      for (int depth = 1; depth > 0; depth += line->text.starts_with("<#list ") ? 1
                                              : line->text == "</#list>"        ? -1
                                                                                : 0) {
        if (++line == lines.end()) fail(*start, "this list has no </#list>");
      }
      repeat(*start, {start + 1, line});
    }
  }

  void repeat(const Line& head, const std::vector<Line>& body) {
    const Strings words = split_words(replace_all(replace_all(head.text, "..", " "), ">", " "));
    if (words.size() != 5 || words[3] != "as")
      fail(head, "of FreeMarker's lists, only <#list 1..9 as i> is supported");
    const std::int64_t first = number(head, words[1]);
    const std::int64_t last = number(head, words[2]);
    const int step = last < first ? -1 : 1;
    for (std::int64_t value = first; value != last + step && !body.empty(); value += step) {
      std::vector<Line> filled = body;
      for (Line& line : filled)
        line.text = replace_all(line.text, "${" + words[4] + "}", std::to_string(value));
      follow(filled);
    }
  }

  void read_command(const Line& line) {
    if (line.text.contains("<#") || line.text.contains("${"))
      fail(line, "of FreeMarker, only comments and <#list 1..9 as i> with ${i} are supported");
    const size_t arrow = line.text.rfind('>');
    Recipe recipe{.command = split_words(line.text.substr(0, arrow))};
    if (arrow == std::string::npos || recipe.command.empty())
      fail(line, "expected a line such as: gen 10 20 > $");
    const std::optional<PackageProgram> generator = sources_.find("generators" / fs::path(recipe.command[0]));
    if (!generator) fail(line, "there is no program generators/" + recipe.command[0]);
    list_.programs[recipe.command[0]] = *generator;

    const std::string target(trim(line.text.substr(arrow + 1)));
    if (!target.starts_with('{')) {
      recipe.reseeded = recipe.command;
      recipe.reseeded.emplace_back("{seed}");
      while (recipes_.contains(first_free_)) ++first_free_;
      return add(line, target == "$" ? first_free_ : number(line, target), recipe);
    }
    // The generator writes each of these tests to a file named by its number.
    for (const std::string& range :
         split_words(replace_all(target.substr(1, target.find('}') - 1), ",", " "))) {
      const std::int64_t last = number(line, range.substr(range.find('-') + 1));
      for (std::int64_t test = number(line, range.substr(0, range.find('-'))); test <= last; ++test) {
        recipe.file = std::to_string(test);
        add(line, test, recipe);
      }
    }
  }

  void add(const Line& line, std::int64_t test, const Recipe& recipe) {
    if (test < 1 || test > static_cast<std::int64_t>(most_tests))
      fail(line, fmt::format("a test's number must be from 1 to {}", most_tests));
    if (!recipes_.emplace(test, recipe).second)
      fail(line, fmt::format("an earlier line makes test {}", test));
  }

  SourceTree sources_;
  fs::path file_;
  TestList list_;
  std::map<std::int64_t, Recipe> recipes_;
  std::int64_t first_free_ = 1;
  size_t steps_ = 0;
};

}  // namespace

TestList read_generator_script(const Folder& tree) { return ScriptReader(tree).read(); }

}  // namespace judge
