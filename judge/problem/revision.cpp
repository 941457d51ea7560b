#include "judge/problem/revision.hpp"

#include "judge/compile/language.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {

Revision::Revision(const Package& package) : fingerprint_(fingerprint(package)) {
  if (package.timing.derived) derived_limit_ = DerivedLimit(package).read();
}

bool Revision::is_stale(const Record& record) const {
  // One that failed before its problem was read has no fingerprint.
  if (record.status != Record::Status::judged || record.judging.fingerprint.empty()) return false;
  if (record.judging.fingerprint != fingerprint_) return true;
  const Source& source = record.submission.source;
  if (!derived_limit_ || source.is_outputs) return false;
  const Duration limit = scaled(derived_limit_->time, time_factor_of(source));
  // No run came to the provisional limit, so any higher one gives the same verdict.
  if (record.judging.time_limit_is_provisional) return record.judging.time_limit > limit;
  return derived_limit_->is_provisional || record.judging.time_limit != limit;
}

}  // namespace judge
