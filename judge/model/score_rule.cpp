#include "judge/model/score_rule.hpp"

#include <algorithm>
#include <numeric>

namespace judge::score_rules {
namespace {

double total(const std::vector<double>& scores) { return std::accumulate(scores.begin(), scores.end(), 0.0); }

}  // namespace

const ScoreRule all_or_nothing{.name = "all-or-nothing",
                               .combine = [](const auto&, auto max_score) { return max_score.value_or(0); },
                               .needs_every_test = true,
                               .one_zero_decides = true};
const ScoreRule full_marks{.name = "full marks",
                           .combine =
                               [](const auto& scores, auto max_score) {
                                 return std::ranges::min(scores) >= max_score ? max_score.value_or(0) : 0;
                               },
                           .needs_every_test = true,
                           .one_zero_decides = true};
const ScoreRule sum{"sum", [](const auto& scores, auto) { return total(scores); }};
const ScoreRule min{.name = "min",
                    .combine = [](const auto& scores, auto) { return std::ranges::min(scores); },
                    .one_zero_decides = true};
const ScoreRule max{"max", [](const auto& scores, auto) { return std::ranges::max(scores); }};
const ScoreRule average{
    "average", [](const auto& scores, auto) { return total(scores) / static_cast<double>(scores.size()); }};

}  // namespace judge::score_rules
