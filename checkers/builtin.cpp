#include "checkers/builtin.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "checkers/comparer/compare.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr Bytes excerpt_size = 1000;
constexpr Bytes context_before = 40;
constexpr size_t shown_token_size = 60;

// The token at an offset; or the white space, where that is what differs.
std::string token_at(int file, Bytes offset) {
  const std::string text = read_range(file, offset, shown_token_size + 1);
  if (text.empty()) return "";
  if (is_space(text[0])) return text.substr(0, 1);
  return shorten(std::string(text.begin(), std::ranges::find_if(text, is_space)), shown_token_size);
}

std::string quote(const std::string& token) {
  if (token.empty()) return "the end of the output";
  if (token == "\n") return "the end of the line";
  return token == " " ? "a space" : '"' + token + '"';
}

Mismatch locate(int output, int answer, Difference difference) {
  Mismatch mismatch{1,
                    1,
                    token_at(answer, difference.answer),
                    token_at(output, difference.output),
                    difference.answer,
                    difference.output};
  constexpr Bytes block = 64 * KiB;
  char previous = ' ';
  for (Bytes offset = 0; offset < difference.output; offset += block) {
    for (const char c : read_range(output, offset, std::min(block, difference.output - offset))) {
      mismatch.line += c == '\n' ? 1 : 0;
      mismatch.token = c == '\n' ? 1 : mismatch.token + (is_space(previous) && !is_space(c) ? 1 : 0);
      previous = c;
    }
  }
  return mismatch;
}

}  // namespace

Check compare_with_answer(const TestCase& test, int output) {
  const Descriptor answer = open_for_reading(test.answer);
  const auto difference = first_difference(output, answer.get(), Comparison::from_flags(test.checker_args));
  if (!difference) return {};
  const Mismatch mismatch = locate(output, answer.get(), *difference);
  const std::string found = size_of(output) == 0 ? "no output at all" : quote(mismatch.actual);
  return {Verdict::WA,
          fmt::format("line {}, token {}: expected {}, found {}", mismatch.line, mismatch.token,
                      quote(mismatch.expected), found),
          std::nullopt, mismatch};
}

Excerpt excerpt(int file, Bytes offset) {
  const Bytes start = std::max<Bytes>(0, offset - context_before);
  const std::string text = read_range(file, start, excerpt_size + context_before + 1);
  const std::string_view before = std::string_view(text).substr(0, offset - start);
  const size_t line_break = before.rfind('\n');
  const bool is_cut = line_break == std::string_view::npos && start > 0;
  const size_t from = is_cut ? std::ranges::find_if(before, is_space) - before.begin() : line_break + 1;
  const size_t size = start == 0 && from == 0 ? excerpt_size : excerpt_size - context_before;
  return {(is_cut ? "…" : "") + shorten(text.substr(from), size), split_words(before.substr(from)).size()};
}

}  // namespace judge
