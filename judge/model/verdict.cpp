#include "judge/model/verdict.hpp"

#include <array>

#include "judge/model/text.hpp"

namespace judge {
namespace {

struct VerdictName {
  std::string_view code;
  std::string_view title;
};

constexpr std::array<VerdictName, 9> verdict_names{{
    {"AC", "Accepted"},
    {"PA", "Partial score"},
    {"WA", "Wrong answer"},
    {"TLE", "Time limit exceeded"},
    {"MLE", "Memory limit exceeded"},
    {"OLE", "Output limit exceeded"},
    {"RE", "Run-time error"},
    {"CE", "Compile error"},
    {"JE", "Judge error"},
}};

}  // namespace

std::string_view code(Verdict verdict) { return verdict_names.at(static_cast<size_t>(verdict)).code; }

std::string_view title(Verdict verdict) { return verdict_names.at(static_cast<size_t>(verdict)).title; }

std::optional<Verdict> parse_verdict(std::string_view text) {
  for (size_t i = 0; i < verdict_names.size(); ++i) {
    if (lowercase(verdict_names[i].code) == lowercase(text)) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace judge
