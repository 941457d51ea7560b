#pragma once

#include "db/store.hpp"
#include "judge/engine/judge.hpp"
#include "judge/model/package.hpp"

namespace judge {

// Loads a problem and makes it ready to judge.
Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop = {});

// The same with its validators, generators and solutions.
Package open_package(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop = {});

// Stores the submission and then judges it. The verdict is committed before this returns.
Record submit(Store& store, Sandbox& sandbox, const Problem& problem, const Submission& submission,
              const JudgeOptions& options);

// Judges a stored submission, and adds the judging to any that it has. Refuses one that is being judged.
Record judge_stored(Store& store, Sandbox& sandbox, const Problem& problem, std::int64_t id,
                    JudgeOptions options);

}  // namespace judge
