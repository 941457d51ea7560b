#include "judge/assist/explain/profile/loops.hpp"

#include <algorithm>

namespace judge {

namespace {

std::string_view first_word(std::string_view line) {
  line.remove_prefix(std::min(line.size(), line.find_first_not_of(" \t{}")));
  return line.substr(0, line.find_first_of(" \t\r(:{"));
}

}  // namespace

size_t indent_of(std::string_view line) {
  const bool is_comment = trim(line).starts_with('#') || trim(line).starts_with("//");
  return is_comment ? SIZE_MAX : line.find_first_not_of(" \t\r{");
}

std::string_view condition_in(std::string_view line) {
  const std::string_view word = first_word(line);
  std::string_view rest = trim(std::string_view(word.end(), line.end()));
  if (word == "else") return first_word(rest) == "if" ? condition_in(rest) : "";
  if (word == "for") {
    if (!rest.starts_with('(') || std::ranges::count(rest, ';') < 2) return "";
    rest.remove_prefix(rest.find(';') + 1);
    return rest.substr(0, rest.find(';'));
  }
  if (word != "while" && word != "if" && word != "elif") return "";
  const bool is_python = !rest.starts_with('(') || trim(rest.substr(0, rest.find('#'))).ends_with(':');
  int depth = 0;
  return {rest.begin(), std::ranges::find_if(rest, [&](char letter) {
            depth += letter == '(' || letter == '[' ? 1 : letter == ')' || letter == ']' ? -1 : 0;
            return depth == 0 && letter == (is_python ? ':' : ')');
          })};
}

bool Loop::holds(const Place& place) const {
  return place.file == heading.file && place.line >= heading.line &&
         place.line < heading.line + std::ssize(lines);
}

std::vector<Loop> loops_around(const Place& place) {
  const std::vector<std::string_view> lines = split_lines(without_bom(place.file->bytes));
  std::vector<Loop> loops;
  size_t indent = SIZE_MAX;
  for (int line = std::min<int>(place.line, std::ssize(lines)); line > 0 && indent > 0; --line) {
    const auto heading = lines.begin() + line - 1;
    if (indent_of(*heading) >= indent) continue;
    indent = indent_of(*heading);
    const std::string_view word = first_word(*heading);
    if ((word != "for" && word != "while" && word != "do") || trim(*heading).starts_with('}')) continue;
    const auto end = std::find_if(heading + 1, lines.end(),
                                  [&](std::string_view later) { return indent_of(later) <= indent; });
    loops.push_back({{place.file, line}, {heading, end}});
  }
  return loops;
}

}  // namespace judge
