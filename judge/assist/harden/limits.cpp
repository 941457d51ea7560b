#include "judge/assist/harden/limits.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include "judge/assist/harden/schemata.hpp"
#include "judge/assist/stress/first_match.hpp"
#include "judge/compile/includes/lost_headers.hpp"
#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/validators.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

constexpr Duration longest_search = 20s;
constexpr std::int64_t farthest = std::int64_t{1} << 62;

// A sum that overflows stops at the type's end, so that moving further never admits more.
constexpr std::string_view shifter =
    R"(static const long judge_shift = judge_setting("JUDGE_SHIFT"); )"
    R"(template <class T> T judge_shifted(T limit) { T moved, most = T((1ULL << (sizeof(T) * 8 - 1)) - 1); )"
    R"(return !__builtin_add_overflow(limit, judge_shift, &moved) ? moved : judge_shift > 0 ? most : T(-1) > 0 ? 0 : -most; } )"
    R"(inline long double judge_shifted(double limit) { return (long double)limit + judge_shift; } )";

std::set<std::string> constants_in(const Tokens& tokens) {
  std::set<std::string> names;
  for (size_t at = 1; at < tokens.size(); ++at) {
    const std::string& text = tokens[at].text;
    const bool is_in_capitals =
        text.size() > 1 && std::ranges::none_of(text, [](unsigned char c) { return std::islower(c) != 0; });
    size_t before_type = at - 1;
    while (before_type > 0 && tokens[before_type].is_word() &&
           !tokens[before_type].is({"const", "constexpr"}))
      --before_type;
    const bool is_const =
        tokens[at + 1].text == "=" && tokens[at + 2].is_number() &&
        (tokens[before_type].is({"const", "constexpr"}) ||
         (tokens.is_python && tokens[at - 1].text == "\n" && tokens[at].begin == tokens[at - 1].end));
    if (tokens[at].is_word() && (is_in_capitals || is_const)) names.insert(text);
  }
  return names;
}

// Whole arguments and whole sides of comparisons that are made of constants.
std::vector<Mutation> limits_in(const Tokens& tokens) {
  const std::set<std::string> constants = constants_in(tokens);
  const std::vector<bool> in_function =
      tokens.is_python ? std::vector(tokens.size(), true) : outline_of(tokens).in_function;
  const auto is_part = [&](const Token& token) {
    const bool is_fraction = token.is_number() && (token.text.contains("e-") || token.text.starts_with("0."));
    return !is_fraction && (token.is_number() || constants.contains(token.text) ||
                            token.is({"+", "-", "*", "**", "<<", "(", ")", "int", "long"}));
  };
  const auto compares = [](const Token& token) {
    return token.is({"<", "<=", ">", ">="}) && !token.is_angle;
  };
  std::vector<Mutation> limits;
  for (size_t first = 1; first < tokens.size(); ++first) {
    const Token& before = tokens[first - 1];
    if (!in_function[first] || tokens[first].in_directive ||
        !(compares(before) || before.is({"(", ",", "&&", "||", "and", "or", "assert", "if"})))
      continue;
    size_t end = first;
    while (tokens[end].text != ")" &&
           std::all_of(tokens.begin() + end, tokens.begin() + tokens.after(end), is_part))
      end = tokens.after(end);
    const bool is_argument = before.is({"(", ","}) && tokens[end].is({")", ","});
    const bool is_side =
        compares(tokens[end]) || (compares(before) && tokens[end].is({")", ",", ";", ":", "\n", "&&", "||",
                                                                      "and", "or", "else", "if", "?"}));
    if (end == first || !(is_argument || is_side) || !tokens[end - 1].ends_operand() ||
        tokens[end - 1].is({"int", "long"}))
      continue;
    limits.push_back({first, end, "judge_shifted(" + tokens.text(first, end) + ")", tokens.text(first, end),
                      MutationSite{first, end}});
    first = end;
  }
  return limits;
}

Schemata build_shiftable(const Subject& subject, const std::vector<Mutation>& limits, Sandbox& sandbox) {
  const auto compile = [&](const Source& source) {
    return build(with_lost_headers(source), {.time = 120s}, sandbox, {});
  };
  if (!subject.tokens.is_python) return build_schemata(subject, limits, compile, shifter);
  Schemata schemata;
  std::string text = subject.text();
  for (size_t index = limits.size(); index-- > 0;) {
    Mutation limit = limits[index];
    limit.replacement =
        fmt::format("({} + (judge_shift if judge_variant == {} else 0))", limit.description, index + 1);
    text = mutated(text, subject.tokens, limit);
    schemata.held.insert(index);
  }
  schemata.program =
      compile(
          subject.with_text("import os as judge_os; judge_variant, judge_shift = "
                            "(int(judge_os.environ['JUDGE_' + name]) for name in ('VARIANT', 'SHIFT'))\n" +
                            std::string(without_bom(text))))
          .program;
  return schemata;
}

// The largest and the smallest in turn, since those are the likeliest to be at a limit.
std::vector<const TestCase*> extremes_first(const Package& package) {
  std::multimap<std::uintmax_t, const TestCase*> by_size;
  for (const TestCase& test : package.tests) by_size.emplace(fs::file_size(test.input), &test);
  std::vector<const TestCase*> tests;
  while (!by_size.empty())
    tests.push_back(
        by_size.extract(tests.size() % 2 == 0 ? std::prev(by_size.end()) : by_size.begin()).mapped());
  return tests;
}

// Whether a test is turned away once one limit has moved by so much.
using Rejects = std::function<bool(const TestCase&, std::int64_t shift)>;

// The least move in this direction that turns the test away, given one that does.
std::int64_t least_move(const Rejects& rejects, const TestCase& test, std::int64_t sign,
                        std::int64_t enough) {
  for (std::int64_t too_little = 1; enough - too_little > 1;) {
    const auto middle = enough / too_little > 4
                            ? static_cast<std::int64_t>(
                                  std::sqrt(static_cast<double>(enough) * static_cast<double>(too_little)))
                            : std::midpoint(too_little, enough);
    (rejects(test, sign * middle) ? enough : too_little) = middle;
  }
  return enough;
}

// How far the limit can move, or nothing if it cannot, or is no limit.
std::optional<std::int64_t> room_of(const Rejects& rejects, const std::vector<const TestCase*>& tests) {
  if (std::ranges::any_of(tests,
                          [&](const TestCase* test) { return rejects(*test, -1) || rejects(*test, 1); }))
    return std::nullopt;
  std::optional<std::int64_t> room;
  for (const TestCase* test : tests) {
    for (const std::int64_t sign : {-1, 1}) {
      if (room && sign * *room < 0) continue;
      const std::int64_t move = room ? sign * *room : farthest;
      if (rejects(*test, sign * move)) room = sign * (least_move(rejects, *test, sign, move) - 1);
    }
  }
  return room;
}

struct OutOfTime {};

void search(const Package& package, const PackageProgram& validator, const Subject& subject, Sandbox& sandbox,
            const EventSink& events, Hardening& found) {
  const std::vector<Mutation> limits = limits_in(subject.tokens);
  const Schemata schemata = build_shiftable(subject, limits, sandbox);
  if (!schemata.program) return found.notes.push_back("No limits could be found in " + validator.name + ".");
  const std::vector<const TestCase*> tests = extremes_first(package);
  const std::vector<size_t> held(schemata.held.begin(), schemata.held.end());
  const Effort effort{sandbox.cores(), Clock::now() + longest_search};
  const OtherLimits& allowed = package.other_limits;
  StepCounter progress("Trying the validator's limits", held.size(), events);
  std::vector<std::optional<std::int64_t>> rooms(limits.size());
  std::atomic<size_t> unsettled = 0;
  for_each_in_parallel(held.size(), sandbox.cores(), [&](size_t index) {
    const Rejects rejects = [&](const TestCase& test, std::int64_t shift) {
      if (effort.is_spent()) throw OutOfTime();
      BuiltProgram moved{
          schemata.variant(held[index]),
          validator.protocol,
          {allowed.checker_time, allowed.checker_time + 1s, allowed.checker_memory, 256 * MiB}};
      moved.program.environment.push_back(fmt::format("JUDGE_SHIFT={}", shift));
      return sandbox.with_slot(Sandbox::Use::shared, {}, [&](Slot& slot) {
        return objection_of(moved, validator.name, test, slot).has_value();
      });
    };
    try {
      rooms[held[index]] = room_of(rejects, tests);
    } catch (const OutOfTime&) {
      ++unsettled;
    } catch (const JudgeError&) {
      // The number was no limit, but one such as the length of a loop.
    }
    progress.advance();
  });
  for (size_t index = 0; index < limits.size(); ++index) {
    if (rooms[index])
      found.unreached.push_back({validator.name, subject.tokens[limits[index].first].line,
                                 limits[index].description, *rooms[index]});
  }
  if (unsettled > 0)
    found.notes.push_back(fmt::format("The time ran out before {} in {} had been tried.",
                                      plural(unsettled, "number"), validator.name));
}

}  // namespace

void find_unreached_limits(const Package& package, Sandbox& sandbox, const EventSink& events,
                           Hardening& found) {
  if (package.validators.empty())
    found.notes.emplace_back("The problem has no input validator, so its limits are not known.");
  for (const PackageProgram& validator : package.validators) {
    Source source = read_as_written(package, validator);
    const std::optional<Subject> subject =
        is_scripted(source) ? std::nullopt : Subject::of(std::move(source));
    if (subject) {
      search(package, validator, *subject, sandbox, events, found);
    } else {
      found.notes.push_back(fmt::format(
          "The limits in {} were not tried, since it is in neither C++ nor Python.", validator.name));
    }
  }
}

}  // namespace judge
