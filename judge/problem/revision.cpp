#include "judge/problem/revision.hpp"

#include "judge/compile/language.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/problem/fingerprint.hpp"

namespace judge {

Revision::Revision(const Package& package)
    : fingerprint_(fingerprint(package)), is_derived_(package.timing.derived) {
  if (is_derived_) derived_limit_ = DerivedLimit(package).read();
}

bool Revision::is_stale(const Record& record) const {
  // One that failed before its problem was read has no fingerprint.
  if (record.status != Record::Status::judged || record.judging.fingerprint.empty()) return false;
  if (record.judging.fingerprint != fingerprint_) return true;
  const Source& source = record.submission.source;
  if (!is_derived_ || source.is_outputs) return false;
  return !derived_limit_ || record.judging.time_limit != scaled(*derived_limit_, time_factor_of(source));
}

}  // namespace judge
