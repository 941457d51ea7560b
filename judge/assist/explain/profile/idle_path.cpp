#include "judge/assist/explain/profile/idle_path.hpp"

#include <algorithm>
#include <ranges>
#include <regex>
#include <set>
#include <span>

namespace judge {

namespace {

constexpr size_t longest_line = 300;  // std::regex recurses for each character
constexpr size_t most_lines = 100;

using Lines = std::vector<std::string_view>;
using Names = std::set<std::string>;
// With all that is indented under it. Each branch of an `if` is one.
using Statement = std::span<const std::string_view>;

bool has(std::string_view line, const std::regex& pattern) {
  return std::regex_search(line.begin(), line.end(), pattern);
}

Names names_in(std::string_view text) {
  static const std::regex pattern(R"(\b(?!(and|or|not|in|int|len|size|true|True)\b)[A-Za-z_]\w*)");
  Names names;
  for (std::cregex_iterator name(text.begin(), text.end(), pattern); name != std::cregex_iterator(); ++name)
    names.insert(name->str());
  return names;
}

// A call may change a global, or end the program.
bool may_leave_or_call(std::string_view line) {
  static const std::regex pattern(
      R"(\b(break|return|goto|throw|raise|yield|assert)\b|&\s*\w+\s*[=:]|)"
      R"(\b(?!(if|elif|for|while|and|or|not|in|min|max|abs|len|range|print|size|push_back|append)\b)\w+\s*\()");
  return has(line, pattern);
}

bool leave_alone(const Lines& lines, const Names& names) {
  if (names.empty() || std::ranges::any_of(lines, may_leave_or_call)) return false;
  const std::regex change(replace_all(
      R"(\bNAME(\[.*\]|\.\w+)*\s*(\+\+|--|([-+*/%|&^:]|<<|>>|//)?=(?!=))|(\+\+|--|>>|\bdel |\bfor )\s*NAME\b|)"
      R"(\bNAME(\[.*\])?\.(?!size)|\bNAME(\[.*\])?\s*,.*[^=<>!]=[^=])",
      "NAME", "(?:" + join(Strings(names.begin(), names.end()), "|") + ")"));
  return std::ranges::none_of(lines, [&](std::string_view line) { return has(line, change); });
}

std::vector<Statement> statements_of(const Loop& loop) {
  const Statement body = std::span(loop.lines).subspan(1);
  size_t indent = SIZE_MAX;
  for (const std::string_view line : body) indent = std::min(indent, indent_of(line));
  std::vector<Statement> statements;
  for (const std::string_view& line : body) {
    if (statements.empty() || (indent_of(line) == indent && trim(line) != "}"))
      statements.emplace_back(&line, 0);
    statements.back() = {statements.back().data(), statements.back().size() + 1};
  }
  return statements;
}

bool is_else(const Statement& statement) {
  static const std::regex pattern(R"(^[\s}]*(else|elif)\b)");
  return has(statement[0], pattern);
}

bool is_branch(const Statement& statement) {
  static const std::regex pattern(R"(^\s*if\b)");
  return is_else(statement) || has(statement[0], pattern);
}

bool ends_the_round(const Statement& branch) {
  static const std::regex plain_continue(R"(^\s*continue\b)");
  static const std::regex conditional(R"(\b(if|for|while)\b)");
  const auto is_nested = [](std::string_view line) { return has(line, conditional); };
  if (branch.size() == 1) return branch[0].contains("continue");
  return std::ranges::none_of(branch.subspan(1), is_nested) &&
         std::ranges::any_of(branch, [](std::string_view line) { return has(line, plain_continue); });
}

bool is_idle_through(const std::vector<Statement>& statements, size_t branch, Lines path, Names deciding) {
  size_t first = branch;
  while (first > 0 && is_else(statements[first])) --first;
  const Names of_the_loop = deciding;
  for (size_t index = first; index <= branch; ++index) {
    path.push_back(condition_in(statements[index][0]));
    deciding.merge(names_in(path.back()));
  }
  // As in `mid = (lo + hi) / 2`, a variable that is worked out anew is as steady as what it comes from.
  static const std::regex definition(R"(^\s*(?:(?:\w+ )*)(\w+)\s*=([^=].*))");
  for (const Statement& earlier : std::span(statements).first(first) | std::views::reverse) {
    std::cmatch match;
    if (earlier.size() == 1 && !is_branch(earlier) &&
        std::regex_match(earlier[0].begin(), earlier[0].end(), match, definition) &&
        deciding.contains(match[1]) && !of_the_loop.contains(match[1]) &&
        !names_in(match.str(2)).contains(match[1])) {
      path.emplace_back(match[2].first, match[2].second);
      deciding.merge(names_in(path.back()));
    } else {
      path.append_range(earlier);
    }
  }
  path.insert(path.end(), statements[branch].begin(), statements[branch].end());
  if (!ends_the_round(statements[branch])) {
    const auto after = std::find_if_not(statements.begin() + branch + 1, statements.end(), is_else);
    for (const Statement& later : std::span(after, statements.end())) path.append_range(later);
  }
  return leave_alone(path, deciding);
}

}  // namespace

std::vector<IdlePath> idle_paths(const Loop& loop) {
  std::string_view heading = trim(loop.lines[0]);
  // Without a body, it may be the end of a `do`, or be badly indented.
  const bool has_body = loop.lines.size() > 1 || (heading.ends_with(';') && !heading.ends_with(");"));
  if (!has_body || loop.lines.size() > most_lines ||
      std::ranges::any_of(loop.lines, [](std::string_view line) { return line.size() > longest_line; }))
    return {};
  if (heading.starts_with("for")) heading.remove_prefix(heading.find(';') + 1);
  const Names names = names_in(loop.condition());
  const Strings variables(names.begin(), names.end());
  if (names.empty()) return {};
  Lines all = loop.lines;
  all[0] = heading;
  if (leave_alone(all, names)) return {{variables}};
  std::vector<IdlePath> paths;
  const std::vector<Statement> statements = statements_of(loop);
  for (size_t index = 0; index < statements.size(); ++index) {
    if (!is_branch(statements[index]) || !is_idle_through(statements, index, {heading}, names)) continue;
    const int line = loop.heading.line + static_cast<int>(statements[index].data() - loop.lines.data());
    paths.push_back({variables, line, line + static_cast<int>(statements[index].size())});
  }
  return paths;
}

}  // namespace judge
