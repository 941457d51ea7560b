#include "judge/assist/explain/output/wrong_output.hpp"

#include <algorithm>

namespace judge {

namespace {

constexpr Bytes largest_read_whole = 8 * MiB;
constexpr size_t other_tests_tried = 4;

std::optional<Pattern> pattern_on(const Package& package, const TestCase& test, const Rerun& run) {
  const Descriptor answer_file = open_for_reading(test.answer);
  const int output_file = run.execution.output.get();
  const bool is_whole = std::max(size_of(answer_file.get()), size_of(output_file)) <= largest_read_whole;
  const Mismatch from = is_whole ? Mismatch{} : run.result.evidence.mismatch.value_or(Mismatch{});
  const std::string answer =
      read_range(answer_file.get(), from.answer_offset, is_whole ? largest_read_whole : 1 * MiB);
  const std::string output =
      read_range(output_file, from.output_offset, is_whole ? largest_read_whole : 1 * MiB);
  const Comparison comparison = comparison_for(package, test);
  const Outputs outputs(answer, output, comparison);
  const std::string input = read_range(open_for_reading(test.input).get(), 0, 200);
  if (is_whole) return find_pattern(outputs, input);
  // Of a large output, as many tokens of each from the first difference on. The last may have been cut.
  const size_t count = std::min(outputs.answer.size(), outputs.output.size());
  if (count < 2) return find_pattern(outputs, input);
  const auto up_to_last = [&](const auto& tokens) {
    return std::string_view(tokens[0].begin(), tokens[count - 2].end());
  };
  const Outputs part(up_to_last(outputs.answer), up_to_last(outputs.output), comparison);
  return part.differences.empty() ? std::nullopt : find_pattern(part, input);
}

bool is_borne_out(const Inquiry& inquiry, const Pattern& pattern) {
  size_t tried = 0;
  size_t shown = 0;
  for (const TestCase& test : inquiry.package.tests) {
    if (&test == &inquiry.test || tried == other_tests_tried || fs::file_size(test.input) > 100 * KiB)
      continue;
    ++tried;
    const Rerun run =
        inquiry.run(inquiry.program, test, inquiry.limits_within({300ms, inquiry.package.limits.memory}));
    if (run.result.verdict != Verdict::WA) continue;
    const std::optional<Pattern> other = pattern_on(inquiry.package, test, run);
    if (!other || other->kind != pattern.kind || other->layout_rule != pattern.layout_rule) return false;
    ++shown;
  }
  return shown > 0 || tried == 0;
}

}  // namespace

Comparison comparison_for(const Package& package, const TestCase& test) {
  return Comparison::from_flags(package.checker ? Strings{"case_sensitive"} : test.checker_args);
}

std::optional<Pattern> pattern_of(const Inquiry& inquiry, const Rerun& failed) {
  std::optional<Pattern> pattern = pattern_on(inquiry.package, inquiry.test, failed);
  // A checker may take other outputs than the jury's, and may not mind how they are written.
  if (pattern && inquiry.package.checker && (pattern->kind == "format" || pattern->kind == "incomplete") &&
      !failed.result.evidence.output.empty())
    pattern->may_be_chance = true;
  return pattern && (!pattern->may_be_chance || is_borne_out(inquiry, *pattern)) ? pattern : std::nullopt;
}

}  // namespace judge
