#include "judge/assist/explain/small_input.hpp"

#include <algorithm>

#include "judge/assist/stress/stress.hpp"

namespace judge {

namespace {

constexpr Bytes small_enough = 60;
constexpr Bytes largest_shown = 4 * KiB;
constexpr Bytes largest_shrunk = 4 * MiB;
constexpr Duration longest_run = 1s;

}  // namespace

std::optional<Diagnosis> find_small_input(const Inquiry& inquiry) {
  Package package = inquiry.package;
  package.limits.time = std::min<Duration>(package.limits.time, longest_run);
  const auto size = static_cast<Bytes>(fs::file_size(inquiry.test.input));
  const bool can_shrink = !package.validators.empty() && size > small_enough && size <= largest_shrunk &&
                          inquiry.failure.time < longest_run / 2;
  // An output-only problem's reference would give a solution away.
  if (!package.reference || package.task->takes_outputs || !(package.generator || can_shrink))
    return std::nullopt;
  const StressOptions options{.search_time = 1s,
                              .shrink_time = 1500ms,
                              .known_failure = can_shrink ? read_file(inquiry.test.input) : ""};
  std::optional<Counterexample> found;
  try {
    found = stress(package, {inquiry.source}, inquiry.sandbox, options).found;
  } catch (const std::runtime_error&) {
    return std::nullopt;  // the problem's own programs fail, which `verify` is for
  }
  if (!found || found->result.verdict != Verdict::WA ||
      std::ssize(found->input) > std::clamp(size, small_enough, largest_shown))
    return std::nullopt;
  const auto in_brief = [](const std::string& text) {
    return shorten(join(split_words(text.substr(0, 400)), " "), 80);
  };
  const std::string outputs = found->expected.empty()
                                  ? found->result.message
                                  : fmt::format("the answer is `{}`, and the program prints `{}`",
                                                in_brief(found->expected), in_brief(found->output));
  return Diagnosis{.text = fmt::format("It fails on an input of {}: {}.",
                                       plural(split_words(found->input).size(), "token"), outputs),
                   .kind = "counterexample",
                   .input = found->input};
}

}  // namespace judge
