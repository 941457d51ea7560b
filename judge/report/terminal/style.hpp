#pragma once

#include <string>
#include <vector>

#include "judge/model/text.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

enum class Tone { plain, strong, faint, good, partial, bad };

Tone tone_of(Verdict verdict);

// A piece of text and its tone. The text may be anyone's: it is made safe when it is painted.
struct Span {
  Span(std::string content = "", Tone its_tone = Tone::plain) : text(std::move(content)), tone(its_tone) {}
  Span(const char* content) : text(content) {}

  std::string text;
  Tone tone = Tone::plain;
};

using Row = std::vector<Span>;

// Text on its way to a terminal or a pipe. All that the judge prints for people passes through
// here, so no control character from a user's file gets out raw.
class Page {
 public:
  explicit Page(int stream = 1);  // colour depends on whether that is a terminal, and on NO_COLOR

  Page& line(const Row& spans = {});

  // Several lines under a label, cut to `most_lines`. Nothing if the text is empty.
  Page& block(const std::string& label, std::string_view text, size_t most_lines = SIZE_MAX);

  // `alignment` has an 'l' or an 'r' for each column. The first row is the heading.
  Page& table(std::string_view alignment, const std::vector<Row>& rows);

  const std::string& text() const { return text_; }
  void print();  // and empties it

 private:
  std::string paint(const Span& span) const;

  int stream_;
  bool colour_;
  std::string text_;
};

size_t display_width(std::string_view text);

// Bytes as they are, for JSON, CSV and sources. Throws if they cannot be written.
void print_raw(std::string_view bytes, int stream = 1);

}  // namespace judge
