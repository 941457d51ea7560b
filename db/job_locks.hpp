#pragma once

#include <cstdint>

#include "judge/os/descriptor.hpp"

// A process claims a submission by locking one byte of a file. The kernel drops the lock however
// the process ends, so an unjudged submission without a claim was interrupted.
namespace judge {

Descriptor claim_submission(std::int64_t id);  // empty if another holds it
bool is_claimed(std::int64_t id);

}  // namespace judge
