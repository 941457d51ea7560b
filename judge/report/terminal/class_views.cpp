#include "judge/report/terminal/class_views.hpp"

#include <fmt/core.h>

#include "judge/report/words.hpp"

namespace judge {
namespace {

constexpr size_t most_pairs_listed = 30;
constexpr size_t column_width = 52;

Span missing_cell(const Person& person) {
  if (person.has_unplaced_work) return {"unplaced?", Tone::partial};
  return {person.is_absent ? "absent" : "-", Tone::faint};
}

std::string fitted(std::string_view line) { return shorten(replace_all(line, "\t", "  "), column_width); }

}  // namespace

void write_grade_book(Page& page, const GradeBook& book) {
  std::vector<Row> rows{{"Person"}};
  rows[0].insert(rows[0].end(), book.problems.begin(), book.problems.end());
  rows[0].emplace_back("Total");
  for (const GradeBook::Row& each : book.rows) {
    Row& row = rows.emplace_back(Row{each.person.name});
    for (const std::string& problem : book.problems)
      row.push_back(each.results.contains(problem) ? verdict_cell(each.results.at(problem))
                                                   : missing_cell(each.person));
    row.emplace_back(each.has_total() ? format_score(each.total) : "?", Tone::strong);
  }
  page.table(std::string(book.problems.size() + 1, 'l') + 'r', rows);
}

void write_mistakes(Page& page, const std::vector<Mistake>& mistakes) {
  if (!mistakes.empty()) page.line().line({{"Mistakes:", Tone::strong}});
  for (const Mistake& mistake : mistakes)
    page.line({fmt::format("  {}: {}", mistake.problem, mistake.sentence()),
               {" (" + join(mistake.people, "; ") + ")", Tone::faint}});
}

void write_likenesses(Page& page, const std::vector<Likeness>& pairs, size_t sources) {
  if (pairs.empty()) {
    page.line({fmt::format("No two of the {} are much alike, apart from what most of the class shares.",
                           plural(sources, "source"))});
    return;
  }
  std::vector<Row> rows{{"Pair", "Alike", "Problem", "People", ""}};
  for (const Likeness& pair : pairs) {
    if (rows.size() > most_pairs_listed) break;
    rows.push_back({std::to_string(rows.size()),
                    {fmt::format("{:.0f}%", 100 * pair.similarity), Tone::strong},
                    pair.problem,
                    pair.a->person,
                    pair.b->person});
  }
  page.table("rrlll", rows);
  if (pairs.size() > most_pairs_listed)
    page.line(
        {{fmt::format("and {} more; --json lists them all", pairs.size() - most_pairs_listed), Tone::faint}});
  page.line({{"Likeness is not proof: short solutions, a lesson's example or one textbook can also cause it.",
              Tone::faint}});
}

void write_side_by_side(Page& page, const Likeness& pair) {
  const std::vector<std::string_view> left = split_lines(without_bom(pair.a->text));
  const std::vector<std::string_view> right = split_lines(without_bom(pair.b->text));
  std::vector<Row> rows{{"", fitted(pair.a->person), "", "", fitted(pair.b->person)}};
  for (size_t line = 0; line < left.size(); ++line) {
    if (trim(left[line]).empty()) continue;
    const auto match = pair.matching.find(line);
    const bool is_matched = match != pair.matching.end();
    Row& row = rows.emplace_back(Row{{std::to_string(line + 1), Tone::faint},
                                     {fitted(left[line]), is_matched ? Tone::plain : Tone::faint}});
    if (is_matched)
      row.insert(row.end(), {{"=", Tone::partial},
                             {std::to_string(match->second + 1), Tone::faint},
                             fitted(right.at(match->second))});
  }
  page.line().line({pair.a->file}).line({pair.b->file}).table("rllrl", rows);
}

}  // namespace judge
