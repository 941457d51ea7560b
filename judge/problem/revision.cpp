#include "judge/problem/revision.hpp"

#include "judge/problem/derived_limit.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {

Revision::Revision(const Problem& problem)
    : fingerprint_(fingerprint(problem)),
      time_limit_(problem.limits.time == Duration{} ? DerivedLimit(problem).read() : problem.limits.time) {}

bool Revision::is_stale(const Record& record) const {
  if (record.status != Record::Status::judged) return false;
  const bool was_timed = record.submission.source.language != outputs_language;
  return record.judging.fingerprint != fingerprint_ ||
         (was_timed && record.judging.time_limit != time_limit_);
}

}  // namespace judge
