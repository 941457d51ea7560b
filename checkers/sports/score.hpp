// The score table, and the line that explains a score.
#pragma once

#include <cstdint>
#include <string>

namespace sports {

struct ScoreTable {
  static constexpr int kPointsForLegalOutput = 2;
  static constexpr int kFullPoints = 10;

  // The highest k with w_std - w_user <= a_k. Nothing says that the a_k must fall as k grows.
  int points(std::int64_t shortfall) const {
    int k = kFullPoints;
    while (k > kPointsForLegalOutput && shortfall > allowed_shortfall[k]) --k;
    return k;
  }

  std::int64_t allowed_shortfall[kFullPoints + 1] = {};  // a_k at index k, from 3 on.
};

inline std::string counted(std::int64_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

// For example "w_user 37, w_std 40: 7 of 10 points; 2 more months give 8".
inline std::string describe_score(const ScoreTable& table, std::int64_t w_user, std::int64_t w_std,
                                  std::int64_t month_count) {
  const int points = table.points(w_std - w_user);
  std::string line = "w_user " + std::to_string(w_user) + ", w_std " + std::to_string(w_std) + ": " +
                     std::to_string(points) + " of 10 points";
  if (w_user > w_std) line += "; beats the jury by " + counted(w_user - w_std, "month");
  for (std::int64_t more = 1; w_user + more <= month_count; ++more) {
    const int next_points = table.points(w_std - w_user - more);
    if (next_points > points) {
      return line + "; " + counted(more, "more month") + (more == 1 ? " gives " : " give ") +
             std::to_string(next_points);
    }
  }
  return line;
}

}  // namespace sports
