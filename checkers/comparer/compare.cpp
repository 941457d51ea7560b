#include "checkers/comparer/compare.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <system_error>

#include "judge/model/tokens.hpp"

namespace judge {
namespace {

using Spacing = Comparison::Spacing;
using Bytes = std::int64_t;

constexpr size_t longest_number = 4096;
constexpr int end_of_file = -1;

// A place in a file that can always see `longest_number` bytes behind it and ahead of it.
class Window {
 public:
  explicit Window(int file) : file_(file) { slide(); }

  const char* at() const { return at_; }
  size_t ahead() const { return end_ - at_; }
  size_t behind() const { return at_ - buffer_.data(); }
  Bytes offset() const { return start_ + static_cast<Bytes>(behind()); }
  int peek() const { return at_ == end_ ? end_of_file : static_cast<unsigned char>(*at_); }
  bool in_token() const { return at_ != end_ && !is_space(*at_); }

  void advance(size_t count) {
    at_ += count;
    if (ahead() < longest_number && !complete_) slide();
  }
  void skip_spaces(int except = end_of_file) {
    while (at_ != end_ && is_space(*at_) && *at_ != except) advance(1);
  }
  // Whether the white space that ends here holds a line break, or is all that has come so far.
  bool starts_line() const {
    const char* from = at_;
    while (from != buffer_.data() && from[-1] != '\n' && is_space(from[-1])) --from;
    return from == buffer_.data() ? start_ == 0 : from[-1] == '\n';
  }
  size_t token_behind() const {
    size_t length = 0;
    while (length < std::min(behind(), longest_number) && !is_space(*(at_ - length - 1))) ++length;
    return length;
  }
  size_t token_ahead() const {
    return std::find_if(at_, at_ + std::min(ahead(), longest_number), [](char c) { return is_space(c); }) -
           at_;
  }

 private:
  [[gnu::noinline]] void slide() {
    const Bytes position = offset();
    start_ = std::max<Bytes>(0, position - static_cast<Bytes>(longest_number));
    const ssize_t size = pread(file_, buffer_.data(), buffer_.size(), start_);
    if (size < position - start_)
      throw std::system_error(errno, std::generic_category(), "cannot read an output");
    at_ = buffer_.data() + (position - start_);
    end_ = buffer_.data() + size;
    complete_ = static_cast<size_t>(size) < buffer_.size();
  }

  std::array<char, 32 * longest_number> buffer_;
  int file_;
  Bytes start_ = 0;
  const char* at_ = buffer_.data();
  const char* end_ = at_;
  bool complete_ = false;
};

size_t common_prefix(const char* a, const char* b, size_t size) {
  static_assert(std::endian::native == std::endian::little);
  size_t same = 0;
  for (; same + sizeof(std::uint64_t) <= size; same += sizeof(std::uint64_t)) {
    std::uint64_t word_a = 0;
    std::uint64_t word_b = 0;
    std::memcpy(&word_a, a + same, sizeof word_a);
    std::memcpy(&word_b, b + same, sizeof word_b);
    if (word_a != word_b) return same + std::countr_zero(word_a ^ word_b) / 8;
  }
  while (same < size && a[same] == b[same]) ++same;
  return same;
}

// Skips equal bytes a word at a time, and thinks about tokens only where the bytes differ.
class Comparer {
 public:
  Comparer(int output, int answer, const Comparison& comparison)
      : output_(output), answer_(answer), comparison_(comparison) {}

  std::optional<Difference> run() {
    for (;;) {
      const size_t common = std::min(output_.ahead(), answer_.ahead());
      const size_t same = common_prefix(output_.at(), answer_.at(), common);
      output_.advance(same);
      answer_.advance(same);
      if (common > 0 && same == common) continue;
      if (output_.ahead() == 0 && answer_.ahead() == 0) return std::nullopt;
      if (!pass_spacing() && !pass_letter_case() && !pass_numbers()) break;
    }
    const bool within_token = output_.in_token() || answer_.in_token();
    const auto shared =
        static_cast<Bytes>(within_token ? std::min(output_.token_behind(), answer_.token_behind()) : 0);
    return Difference{output_.offset() - shared, answer_.offset() - shared};
  }

 private:
  bool pass_spacing() {
    const Spacing spacing = comparison_.spacing;
    if (spacing == Spacing::exact) return false;
    if (output_.in_token() || answer_.in_token()) {
      const bool after_token = output_.behind() > 0 && !is_space(output_.at()[-1]);
      if (after_token || spacing >= Spacing::line_ends) return false;
      if (output_.in_token() && answer_.in_token()) return false;
      if (at_an_end()) return false;
    }
    const int kept = spacing == Spacing::line_tokens || spacing == Spacing::line_ends ? '\n' : end_of_file;
    output_.skip_spaces(kept);
    answer_.skip_spaces(kept);
    if (kept != end_of_file && at_an_end()) {
      output_.skip_spaces();
      answer_.skip_spaces();
    }
    spacing_differs_ = matters(spacing);
    return !spacing_differs_;
  }

  bool at_an_end() const { return output_.peek() == end_of_file || answer_.peek() == end_of_file; }

  // Whether the white space that has just been skipped was more than this spacing lets pass.
  bool matters(Spacing spacing) const {
    if (spacing == Spacing::any) return false;
    if (spacing == Spacing::line_breaks)
      return !at_an_end() && output_.starts_line() != answer_.starts_line();
    if (spacing == Spacing::line_tokens) return output_.in_token() != answer_.in_token();
    return output_.in_token() || answer_.in_token();
  }

  bool pass_letter_case() {
    const int letter = output_.peek() | 0x20;
    if (comparison_.case_sensitive || spacing_differs_ || letter < 'a' || letter > 'z' ||
        letter != (answer_.peek() | 0x20)) {
      return false;
    }
    output_.advance(1);
    answer_.advance(1);
    return true;
  }

  bool pass_numbers() {
    if (!comparison_.has_tolerance() || spacing_differs_) return false;
    const size_t shared = std::min(output_.token_behind(), answer_.token_behind());
    const size_t output_rest = output_.token_ahead();
    const size_t answer_rest = answer_.token_ahead();
    if (output_rest + answer_rest == 0 || std::max({shared, output_rest, answer_rest}) == longest_number)
      return false;
    if (!comparison_.is_close({output_.at() - shared, shared + output_rest},
                              {answer_.at() - shared, shared + answer_rest})) {
      return false;
    }
    output_.advance(output_rest);
    answer_.advance(answer_rest);
    return true;
  }

  Window output_;
  Window answer_;
  const Comparison& comparison_;
  bool spacing_differs_ = false;
};

}  // namespace

std::optional<Difference> first_difference(int output, int answer, const Comparison& comparison) {
  return Comparer(output, answer, comparison).run();
}

}  // namespace judge
