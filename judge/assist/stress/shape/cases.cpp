#include "judge/assist/stress/shape/cases.hpp"

#include <algorithm>

#include "judge/assist/stress/shape/input/reader.hpp"
#include "judge/assist/stress/shape/layout/layout_search.hpp"

namespace judge {
namespace {

using namespace shape;

bool counts_any(const std::vector<Rule>& rules, const auto& is_meant) {
  return std::ranges::any_of(rules, [&](const Rule& rule) {
    return (rule.repeats() && rule.length.kind == Length::Kind::counted && is_meant(rule.length.field)) ||
           counts_any(rule.parts, is_meant);
  });
}

// A case has a size of its own, and takes none from outside.
bool are_cases(const Rule& rows) {
  return rows.kind == Rule::Kind::rows && rows.parts.size() > 1 &&
         counts_any(rows.parts, [&](int count) { return count > rows.field; }) &&
         !counts_any(rows.parts, [&](int count) { return count < rows.field; });
}

}  // namespace

Strings split_cases(std::string_view input, std::vector<std::string_view> samples) {
  samples.push_back(input);
  // Tests differ in their blank lines at the end.
  for (std::string_view& sample : samples) sample = trim(sample);
  const std::optional<Layout> layout = learn_layout(samples);
  if (!layout || layout->rules.empty() || !are_cases(layout->rules.back())) return {};
  const Rule& rows = layout->rules.back();
  const bool is_counted = rows.length.kind == Length::Kind::counted;
  if (layout->rules.size() != (is_counted ? 2 : 1)) return {};

  const Lines lines(samples.back());
  if (is_counted && lines[0].size() != 1) return {};
  Cursor cursor{&lines, is_counted ? size_t{1} : 0};
  Strings cases;
  while (cursor.lines_left() > 0 && !cursor.is_at(rows.tag)) {
    std::string& text = cases.emplace_back(is_counted ? "1\n" : "");
    size_t line = cursor.line;
    for (const Rule& rule : rows.parts) cursor.pass(rule);
    for (; line < cursor.line; ++line) text.append(lines.text_of(line, line + 1)) += '\n';
    if (!rows.tag.empty()) text += rows.tag + '\n';
  }
  return cases;
}

}  // namespace judge
