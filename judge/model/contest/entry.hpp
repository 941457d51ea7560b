#pragma once

#include <map>
#include <memory>

#include "judge/model/instant.hpp"
#include "judge/model/verdict.hpp"

namespace judge {

// As much of a judging as the scoreboard needs.
struct EntryResult {
  std::int64_t judging = 0;
  Instant judged_at = {};
  Verdict verdict = Verdict::JE;
  double score = 0;
  std::optional<Duration> time = {};  // of the slowest test
  // The points of each subtask or output, if the score is their sum.
  std::shared_ptr<const std::map<std::string, double>> parts = {};
};

// A submission to a contest. Stamps grow with each change, and tell an event feed what is new.
struct Entry {
  std::int64_t id = 0;
  Instant time = {};
  std::string author;  // a team's id, or one of the jury
  std::string problem;
  std::string language = {};
  std::optional<EntryResult> result = {};
  std::int64_t stamp = 0;
  std::int64_t result_stamp = 0;
};

struct EntryFilter {
  std::string problem;  // each is empty, or 0, for any
  std::string team;
  std::string verdict;
  std::int64_t submission = 0;

  bool admits(const Entry& entry) const {
    const auto fits = [](std::string_view value, const std::string& wanted) {
      return wanted.empty() || value == wanted;
    };
    return fits(entry.problem, problem) && fits(entry.author, team) &&
           fits(entry.result ? code(entry.result->verdict) : "", verdict) &&
           (submission == 0 || entry.id == submission);
  }
};

// A question, an answer or an announcement. With neither team, it is from the jury to all.
struct Clarification {
  std::int64_t id = 0;
  Instant time = {};
  std::string from_team;
  std::string to_team;
  std::int64_t reply_to = 0;
  std::string problem;
  std::string text;
  std::int64_t stamp = 0;
};

// A rejudging that does not count until the jury applies it.
struct Preview {
  size_t waiting = 0;
  size_t failed = 0;
  std::map<std::int64_t, EntryResult> results;  // by submission
};

}  // namespace judge
