#pragma once

#include <cstdint>
#include <string_view>

#include "db/database.hpp"
#include "judge/os/descriptor.hpp"

// Whoever runs a job locks one byte of a file. The kernel drops the lock however the process ends, so a job
// without one is not running.
namespace judge {

Descriptor lock_job(const Database& database, std::int64_t submission);  // empty if another holds it
bool is_job_locked(const Database& database, std::int64_t submission);

// A job is 'own' if only the command that made it runs it, and stays 'queued' while a server runs it.
// Whether a job in this state will come to an end. That of a command which has died will not.
inline bool is_live_job(const Database& database, std::int64_t submission, std::string_view state) {
  return state == "queued" || (state == "own" && is_job_locked(database, submission));
}

}  // namespace judge
