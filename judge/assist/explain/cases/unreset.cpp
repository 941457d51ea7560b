#include "judge/assist/explain/cases/unreset.hpp"

#include <algorithm>

#include "judge/assist/explain/cases/case_loop.hpp"
#include "judge/compile/driver.hpp"
#include "judge/compile/gcc/opening.hpp"

namespace judge {

namespace {

constexpr size_t most_variables = 32;

// The added code has no line of its own, and leaves the opening for the precompiled header.
Source with_resets(Source source, const CaseLoop& loop) {
  std::string& text = source.files[0].bytes;
  std::string calls;
  for (size_t index = 0; index < loop.variables.size(); ++index)
    calls += fmt::format("__judge_reset<{}>({}, 'a'), ", index, loop.variables[index].name);
  text.insert(loop.body, fmt::format(" if ({}false) {{}} else ", calls));
  const std::optional<Opening> opening = split_opening(text);
  const size_t lines_before = opening ? opening->source_lines.back() : 0;
  size_t at = text.size() - without_bom(text).size();
  for (size_t line = 0; line < lines_before; ++line) at = text.find('\n', at) + 1;
  text.insert(at, read_file(helpers_folder() / "reset_variables.h"));
  return source;
}

}  // namespace

std::vector<Variable> find_unreset(const Inquiry& inquiry,
                                   const std::function<bool(const Program&)>& passes) {
  const std::optional<CaseLoop> loop =
      inquiry.language.gcc == "c++" ? find_case_loop(inquiry.source.files[0].bytes) : std::nullopt;
  if (!loop || loop->variables.empty() || loop->variables.size() > most_variables) return {};
  const Build built = inquiry.build(with_resets(inquiry.source, *loop), inquiry.language);
  if (!built.program) return {};
  const auto passes_with = [&](const std::string& choice) {
    Program program = *built.program;
    program.environment.push_back("JUDGE_RESET=" + choice);
    return passes(program);
  };
  std::string choice(loop->variables.size(), '1');
  if (!passes_with(choice)) return {};
  std::vector<Variable> needed;
  for (size_t index = 0; index < choice.size(); ++index) {
    choice[index] = '0';
    if (passes_with(choice)) continue;
    choice[index] = '1';
    needed.push_back(loop->variables[index]);
  }
  return needed;
}

}  // namespace judge
