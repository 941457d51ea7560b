#pragma once

#include <cstdint>

#include "judge/os/descriptor.hpp"

// Whoever runs a job locks one byte of a file. The kernel drops the lock however the process ends, so a job
// without one is not running.
namespace judge {

Descriptor lock_job(std::int64_t submission);  // empty if another holds it
bool is_job_locked(std::int64_t submission);

}  // namespace judge
