// Judges one output from the texts of the three files.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "months.hpp"
#include "parse.hpp"
#include "score.hpp"

namespace sports {

// The values are the exit codes of an output validator.
enum class Outcome { kLegal = 42, kIllegal = 43, kJudgeError = 1 };

struct Verdict {
  Outcome outcome;
  int points;
  std::string message;
};

inline Verdict check(std::string_view input_text, std::string_view answer_text,
                     std::string_view output_text) {
  Verdict on_fault{Outcome::kJudgeError, 0, "unreadable input: "};
  try {
    const Input input = parse_input(input_text);

    on_fault = {Outcome::kJudgeError, 0, "illegal jury answer: "};
    const std::int64_t w_std = count_satisfied(input.months, parse_output(answer_text, input));

    on_fault = {Outcome::kIllegal, 0, "illegal output: "};
    const std::int64_t w_user = count_satisfied(input.months, parse_output(output_text, input));

    return {Outcome::kLegal, input.table.points(w_std - w_user),
            describe_score(input.table, w_user, w_std, input.months.size())};
  } catch (const Malformed& fault) {
    on_fault.message += fault.reason;
    return on_fault;
  }
}

}  // namespace sports
