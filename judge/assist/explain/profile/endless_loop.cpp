#include "judge/assist/explain/profile/endless_loop.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "judge/assist/explain/profile/idle_path.hpp"

namespace judge {

namespace {

constexpr Bytes largest_small_input = 500;
constexpr double most_quick_steps = 1e6;

bool repeats_itself(std::span<const Moment> moments) {
  std::multiset<std::uint64_t> states;
  for (const Moment& moment : moments) {
    if (moment.state) states.insert(*moment.state);
  }
  return states.size() >= fewest_moments &&
         2 * std::set(states.begin(), states.end()).size() <= states.size();
}

// Innermost first, through the callers.
std::vector<Loop> loops_at(const Moment& moment) {
  std::vector<Loop> loops = loops_around(moment.place);
  for (const Place& caller : moment.callers)
    std::ranges::move(loops_around(caller), std::back_inserter(loops));
  return loops;
}

// A `for` that counts is seldom the one, however much of the time it takes. Nor is that over the cases.
bool may_be_endless(const Loop& loop) {
  const std::string_view heading = loop.heading.text();
  if (heading.starts_with("for"))
    return !loop.condition().empty() && heading.substr(0, heading.find(')')).find("++") == heading.npos;
  return !trim(loop.condition()).ends_with("--");
}

// An empty loop has no line of its own in the debug information, and gets that of the statement before it.
Place or_loop_after(const Place& place) {
  const Place next{place.file, place.line + 1};
  return next.text().starts_with("while") || next.text().starts_with("for") ? next : place;
}

double largest_number_in(const fs::path& input) {
  double largest = 0;
  for (const std::string& word : split_words(read_file(input)))
    largest = std::max(largest, std::abs(parse_number(word).value_or(0)));
  return largest;
}

// Loops so few over so small an input would long have ended, as they did on a larger one.
bool is_too_small_to_be_slow(const Inquiry& inquiry, size_t depth) {
  const auto size = static_cast<Bytes>(fs::file_size(inquiry.test.input));
  if (size > largest_small_input) return false;
  const double largest = largest_number_in(inquiry.test.input);
  if (std::pow(std::max<double>(largest, size), depth) > most_quick_steps) return false;
  return std::ranges::any_of(inquiry.judging.tests, [&](const TestResult& result) {
    const auto test = std::ranges::find(inquiry.package.tests, result.name, &TestCase::name);
    return passed(result.verdict) && result.time * 10 < inquiry.failure.time &&
           test != inquiry.package.tests.end() && fs::file_size(test->input) < 64 * KiB &&
           2 * static_cast<Bytes>(fs::file_size(test->input)) >= size &&
           largest_number_in(test->input) > largest;
  });
}

}  // namespace

std::optional<Diagnosis> find_endless_loop(const Inquiry& inquiry, const Place& hottest,
                                           std::span<const Moment> moments) {
  const auto stuck = [&](const Place& place, const std::string& text) {
    return diagnosis_at(place, "stuck", text, inquiry.source);
  };
  const std::vector<Loop> loops = loops_at(*std::ranges::find(moments, hottest, &Moment::place));
  const auto holds_the_program = [&](const Loop& loop) {
    return std::ranges::all_of(moments, [&](const Moment& moment) {
      return moment.place.file == nullptr || loop.holds(moment.place) ||
             std::ranges::any_of(moment.callers, [&](const Place& caller) { return loop.holds(caller); });
    });
  };
  for (const Loop& loop : loops) {
    if (!holds_the_program(loop)) continue;
    for (const IdlePath& path : idle_paths(loop)) {
      const auto is_in_branch = [&](const Moment& moment) {
        return moment.place.line >= path.branch_line && moment.place.line < path.branch_end;
      };
      if (path.branch_line != 0 && std::ranges::none_of(moments, is_in_branch)) continue;
      const std::string where =
          path.branch_line == 0 ? "it" : fmt::format("the branch on line {}", path.branch_line);
      return stuck(loop.heading, fmt::format("this loop makes no progress: nothing in {} changes `{}`", where,
                                             join(path.variables, "` or `")));
    }
  }
  auto suspect = std::ranges::find_if(
      loops, [&](const Loop& loop) { return may_be_endless(loop) && holds_the_program(loop); });
  const bool is_held = suspect != loops.end();
  if (!is_held) suspect = std::ranges::find_if(loops, may_be_endless);
  if (repeats_itself(moments))
    return stuck(suspect == loops.end() ? or_loop_after(hottest) : suspect->heading,
                 "this loop makes no progress: the program keeps coming back to the same state");
  if (is_held && std::ranges::none_of(moments, &Moment::is_recursive) &&
      is_too_small_to_be_slow(inquiry, loops.size()))
    return stuck(suspect->heading,
                 "this loop is still running at the limit, though a test with larger numbers passed at once");
  return std::nullopt;
}

}  // namespace judge
