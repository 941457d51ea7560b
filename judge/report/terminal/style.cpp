#include "judge/report/terminal/style.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr size_t longest_block_line = 160;

bool wants_colour(int stream) {
  const char* no_colour = std::getenv("NO_COLOR");
  const char* terminal = std::getenv("TERM");
  return isatty(stream) != 0 && (no_colour == nullptr || *no_colour == '\0') &&
         (terminal == nullptr || std::string_view(terminal) != "dumb");
}

Span on_one_line(const Span& cell) {
  return {printable(replace_all(replace_all(cell.text, "\n", " "), "\t", " ")), cell.tone};
}

}  // namespace

Tone tone_of(Verdict verdict) {
  if (verdict == Verdict::AC) return Tone::good;
  return verdict == Verdict::PA || verdict == Verdict::JE ? Tone::partial : Tone::bad;
}

Page::Page(int stream) : stream_(stream), colour_(wants_colour(stream)) {}

Page& Page::line(const Row& spans) {
  for (const Span& span : spans) text_ += paint(span);
  text_ += '\n';
  return *this;
}

Page& Page::block(const std::string& label, std::string_view text, size_t most_lines) {
  const std::vector<std::string_view> lines = split_lines(text);
  if (lines.empty()) return *this;
  line({{label, Tone::faint}});
  const size_t width = most_lines == SIZE_MAX ? SIZE_MAX : longest_block_line;
  for (size_t i = 0; i < std::min(lines.size(), most_lines); ++i) line({"  " + shorten(lines[i], width)});
  return lines.size() > most_lines ? line({{"  …", Tone::faint}}) : *this;
}

Page& Page::table(std::string_view alignment, const std::vector<Row>& rows) {
  std::vector<size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i)
      widths.at(i) = std::max(widths.at(i), display_width(on_one_line(row[i]).text));
  }
  for (const Row& row : rows) {
    size_t gap = 0;  // written only before more text, so that no line ends in blanks
    for (size_t i = 0; i < row.size(); ++i) {
      Span cell = on_one_line(row[i]);
      if (&row == rows.data()) cell.tone = Tone::faint;
      const size_t padding = widths[i] - display_width(cell.text);
      if (alignment[i] == 'r') gap += padding;
      if (!cell.text.empty()) text_ += std::string(std::exchange(gap, 0), ' ') + paint(cell);
      gap += 2 + (alignment[i] == 'r' ? 0 : padding);
    }
    text_ += '\n';
  }
  return *this;
}

void Page::print() { print_raw(std::exchange(text_, ""), stream_); }

std::string Page::paint(const Span& span) const {
  constexpr std::array<std::string_view, 6> codes{"", "1", "2", "1;32", "1;33", "1;31"};
  std::string text = printable(span.text);
  if (!colour_ || span.tone == Tone::plain || text.empty()) return text;
  return fmt::format("\x1b[{}m{}\x1b[0m", codes.at(static_cast<size_t>(span.tone)), text);
}

size_t display_width(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

void print_raw(std::string_view bytes, int stream) {
  std::FILE* file = stream == STDOUT_FILENO ? stdout : stderr;
  const bool written =
      std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
  if (!written && file == stdout) throw_system_error("write the result");
}

}  // namespace judge
