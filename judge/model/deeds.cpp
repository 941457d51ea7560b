#include "judge/model/deeds.hpp"

#include <algorithm>

namespace judge {
namespace {

struct Kind {
  std::string_view name;
  const char* deed;
  const char* advice;
};

constexpr const char* wider_type = "A number grows too large for its type.";

constexpr Kind kinds[] = {
    {"wrap", "overflow", wider_type},
    {"overflow", "overflow", wider_type},
    {"slow", "run out of time", "Most of the time goes here."},
    {"stuck", "get stuck", "A loop makes no progress, or it waits for input that never comes."},
    {"output", "print too much", "Look for a loop that does not end."},
    {"memory", "use too much memory", "Most of the memory is held here."},
    {"modulo", "leave a remainder unreduced", "The result is negative, or not below the modulus."},
    {"precision", "print a number with the wrong digits",
     "Print the digits that are asked for, with no exponent."},
    {"format", "print the right values in the wrong form", "Compare the output with the sample's."},
    {"incomplete", "stop early", "The output is right as far as it goes."},
    {"carry-over", "keep values from an earlier case", "The case that fails passes when it is run alone."},
    {"fault", "make an invalid access or operation",
     "Look at indexes, divisors and variables with no value yet."},
    {"stack-overflow", "recurse too deeply", "The stack overflows."},
    {"exception", "throw an exception", "Nothing catches it."},
    {"exit-status", "exit with a failing status", "It must return or exit with 0."}};

const Kind* kind_of(const Diagnosis& diagnosis) {
  const Kind* found = std::ranges::find(kinds, diagnosis.kind, &Kind::name);
  return found == std::end(kinds) ? nullptr : found;
}

}  // namespace

std::string deed_of(const Judging& judging) {
  if (const Kind* kind = judging.diagnosis ? kind_of(*judging.diagnosis) : nullptr) return kind->deed;
  const TestResult* failure = judging.first_failure();
  switch (failure == nullptr ? judging.verdict : failure->verdict) {
    case Verdict::CE:
      return "fail to compile";
    case Verdict::TLE:
      return "run out of time";
    case Verdict::MLE:
      return "use too much memory";
    case Verdict::OLE:
      return "print too much";
    case Verdict::RE:
      return "end in a crash";
    case Verdict::PA:
      return "earn only part of the points";
    default:
      return "give a wrong answer";
  }
}

std::string of_one(std::string deed) { return deed.insert(std::min(deed.find(' '), deed.size()), "s"); }

std::optional<std::string> in_general_terms(const Diagnosis& diagnosis) {
  const Kind* kind = kind_of(diagnosis);
  if (kind == nullptr) return std::nullopt;
  const bool points_nowhere = diagnosis.line == 0 && std::string_view(kind->advice).ends_with("here.");
  return "The program " + of_one(kind->deed) + (points_nowhere ? "." : std::string(". ") + kind->advice);
}

}  // namespace judge
