#include "db/job_locks.hpp"

#include <fcntl.h>

#include "judge/os/files.hpp"

namespace judge {
namespace {

fs::path lock_file(const Database& database) { return database.folder() / "running.lock"; }

flock byte_lock(short type, std::int64_t submission) { return {type, SEEK_SET, submission, 1, 0}; }

}  // namespace

Descriptor lock_job(const Database& database, std::int64_t submission) {
  Descriptor file(open(lock_file(database).c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  flock lock = byte_lock(F_WRLCK, submission);
  if (file && fcntl(file.get(), F_OFD_SETLK, &lock) == 0) return file;
  if (errno == EAGAIN) return {};
  throw_system_error("lock " + lock_file(database).string());
}

bool is_job_locked(const Database& database, std::int64_t submission) {
  const Descriptor file(open(lock_file(database).c_str(), O_RDONLY | O_CLOEXEC));
  flock lock = byte_lock(F_WRLCK, submission);
  return file && fcntl(file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace judge
