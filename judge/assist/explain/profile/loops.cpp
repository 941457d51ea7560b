#include "judge/assist/explain/profile/loops.hpp"

#include <algorithm>
#include <regex>
#include <set>

namespace judge {

namespace {

constexpr size_t longest_line_read = 1000;  // std::regex recurses for each character

size_t indent_of(std::string_view line) { return line.find_first_not_of(" \t\r{"); }

bool has(std::string_view line, const std::regex& pattern) {
  return std::regex_search(line.begin(), line.begin() + std::min(line.size(), longest_line_read), pattern);
}

std::string_view without_comment(std::string_view line) { return line.substr(0, line.find('#')); }

// A call may change a global, or end the program.
bool may_leave_or_call(std::string_view line) {
  static const std::regex pattern(
      R"(\b(break|return|goto|throw|raise|yield|assert)\b|&\s*\w+\s*=|)"
      R"(\b(?!(if|elif|for|while|and|or|not|in|min|max|abs|len|range|print|size|push_back|append)\b)\w+\s*\()");
  return line.size() > longest_line_read || has(line, pattern);
}

}  // namespace

bool Loop::holds(const Place& place) const {
  return place.file == heading.file && place.line >= heading.line &&
         place.line < heading.line + std::ssize(lines);
}

std::string Loop::condition() const {
  static const std::regex pattern(R"(^[\s{]*(?:for\s*\([^;]*;([^;]*);|while\b(.*)))");
  const std::string text(without_comment(lines[0].substr(0, longest_line_read)));
  std::smatch match;
  if (!std::regex_search(text, match, pattern)) return "";
  if (match[1].matched) return match[1];
  const std::string rest = match[2];
  int depth = 0;
  const bool is_python = trim(rest).ends_with(':');
  const auto end = std::ranges::find_if(rest, [&](char letter) {
    depth += letter == '(' ? 1 : letter == ')' ? -1 : 0;
    return depth == 0 && (letter == ':' || (letter == ')' && !is_python));
  });
  return {rest.begin(), end};
}

Strings Loop::unchanged_variables() const {
  const std::string text = condition();
  // Without a body, it may be the end of a `do`, or be badly indented.
  const bool has_body =
      lines.size() > 1 || (trim(lines[0]).ends_with(';') && !trim(lines[0]).ends_with(");"));
  if (!has_body || std::ranges::any_of(lines, may_leave_or_call)) return {};
  static const std::regex name_pattern(R"(\b(?!(and|or|not|in|len|size|true|True)\b)[A-Za-z_]\w*)");
  std::set<std::string> names;
  for (std::sregex_iterator name(text.begin(), text.end(), name_pattern); name != std::sregex_iterator();
       ++name)
    names.insert(name->str());
  const std::regex change(replace_all(
      R"(\bNAME(\[.*\]|\.\w+)*\s*(\+\+|--|([-+*/%|&^:]|<<|>>|//)?=(?!=))|(\+\+|--|>>|\bdel |\bfor )\s*NAME\b|)"
      R"(\bNAME(\[.*\])?\.(?!size)|\bNAME(\[.*\])?\s*,.*[^=<>!]=[^=])",
      "NAME", "(?:" + join(Strings(names.begin(), names.end()), "|") + ")"));
  std::vector<std::string_view> repeated = lines;
  if (trim(lines[0]).starts_with("for")) repeated[0].remove_prefix(lines[0].find(';') + 1);
  if (std::ranges::any_of(repeated, [&](std::string_view line) { return has(line, change); })) return {};
  return {names.begin(), names.end()};
}

std::vector<Loop> loops_around(const Place& place) {
  static const std::regex starts_loop(R"(^[\s{]*(for|while|do)\b)");
  const std::vector<std::string_view> lines = split_lines(without_bom(place.file->bytes));
  std::vector<Loop> loops;
  size_t indent = SIZE_MAX;
  for (int line = std::min<int>(place.line, std::ssize(lines)); line > 0 && indent > 0; --line) {
    const auto heading = lines.begin() + line - 1;
    if (indent_of(*heading) >= indent) continue;
    indent = indent_of(*heading);
    if (!has(*heading, starts_loop)) continue;
    const auto end = std::find_if(heading + 1, lines.end(), [&](std::string_view later) {
      return indent_of(without_comment(later)) <= indent && !trim(later).starts_with("//");
    });
    loops.push_back({{place.file, line}, {heading, end}});
  }
  return loops;
}

}  // namespace judge
