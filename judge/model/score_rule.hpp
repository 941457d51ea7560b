#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace judge {

// How a group's score follows from those of its tests and subgroups. A format may bring rules of its own.
struct ScoreRule {
  std::string_view name;
  double (*combine)(const std::vector<double>& scores, std::optional<double> max_score);  // of one or more
  bool needs_every_test = false;  // one failure rejects the group, whatever its acceptance
  bool one_zero_decides = false;  // then no other result in the group changes its score
};

namespace score_rules {

extern const ScoreRule all_or_nothing;
extern const ScoreRule full_marks;  // the same, but a part of a test's points counts as none
extern const ScoreRule sum;
extern const ScoreRule min;
extern const ScoreRule max;
extern const ScoreRule average;

}  // namespace score_rules
}  // namespace judge
