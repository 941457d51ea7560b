#include "judge/report/terminal/transcript_view.hpp"

#include "judge/model/text.hpp"

namespace judge {

void write_transcript(Page& page, const std::string& label, const Transcript& transcript, size_t most_lines) {
  const Row gap{{"  …", Tone::faint}};
  std::vector<Row> rows;
  for (const Turn& turn : transcript) {
    if (turn.skipped > 0) rows.push_back(gap);
    for (const std::string_view line : split_lines(turn.text)) {
      rows.push_back({{turn.from_judge ? "  judge     " : "  solution  ", Tone::faint},
                      {shorten(line, 160), turn.from_judge ? Tone::plain : Tone::strong}});
    }
  }
  if (rows.empty()) return;
  if (rows.size() > most_lines) {
    const auto from = rows.begin() + static_cast<std::ptrdiff_t>(most_lines / 3);
    rows.insert(rows.erase(from, from + static_cast<std::ptrdiff_t>(rows.size() - most_lines)), gap);
  }
  page.line({{label, Tone::faint}});
  for (const Row& row : rows) page.line(row);
}

}  // namespace judge
