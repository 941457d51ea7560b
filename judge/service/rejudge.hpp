#pragma once

#include "judge/model/listing.hpp"
#include "judge/service/submit.hpp"

namespace judge {

struct RejudgeChoice {
  std::vector<std::int64_t> ids;  // empty means all that the other two fields allow
  ProblemRef problem = {};
  bool only_stale = false;  // interrupted ones and judge errors count as stale
};

// Adds a judging to each chosen submission, several at a time. Returns them oldest first.
std::vector<Rejudged> rejudge(Store& store, Sandbox& sandbox, const RejudgeChoice& choice, bool all_tests,
                              const EventSink& events);

// The same for these very records, each with options of its own.
std::vector<Rejudged> judge_again(Store& store, Sandbox& sandbox, const std::vector<Record>& records,
                                  const std::function<JudgeOptions(const Record&)>& options_for,
                                  const EventSink& events);

}  // namespace judge
