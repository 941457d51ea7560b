#pragma once

#include "db/store.hpp"
#include "judge/engine/judge.hpp"
#include "judge/engine/prepare/prepare.hpp"

// Results and events come back as the owner may see them.
namespace judge {

// Loads a problem and makes it ready to judge.
Problem open_problem(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop = {});
// The same with its validators, generators and solutions.
Package open_package(const ProblemRef& ref, Sandbox& sandbox, const EventSink& events,
                     const std::stop_token& stop = {}, Derive derive = Derive::now);

// By its name, the last part of that, or its input file. Throws InputError if there is none.
const TestCase& find_test(const ProblemSpec& problem, const std::string& name);

// Throws InputError unless the submission can be stored and judged.
void check_submission(const Problem& problem, const Submission& submission);

// Stores the submission with its job, and runs that here.
Record submit(Store& store, Sandbox& sandbox, const Problem& problem, const Submission& submission,
              const JudgeOptions& options);

// Likewise adds a judging to a stored submission. Refuses one that is being judged.
Record judge_stored(Store& store, Sandbox& sandbox, const Problem& problem, std::int64_t id,
                    const JudgeOptions& options);

// Judges the record's submission, and commits the verdict. If the job is cancelled, it returns the record as
// it is stored.
Record run_job(Store& store, Sandbox& sandbox, const Problem& problem, const Lease& lease, Record record,
               JudgeOptions options);

}  // namespace judge
