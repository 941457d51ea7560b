#include "db/job_locks.hpp"

#include <fcntl.h>

#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

fs::path claims_file() { return home_folder() / "running.lock"; }

flock byte_lock(short type, std::int64_t id) { return {type, SEEK_SET, id, 1, 0}; }

}  // namespace

Descriptor claim_submission(std::int64_t id) {
  Descriptor file(open(claims_file().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  flock lock = byte_lock(F_WRLCK, id);
  if (file && fcntl(file.get(), F_OFD_SETLK, &lock) == 0) return file;
  if (errno == EAGAIN) return {};
  throw_system_error("lock " + claims_file().string());
}

bool is_claimed(std::int64_t id) {
  const Descriptor file(open(claims_file().c_str(), O_RDONLY | O_CLOEXEC));
  flock lock = byte_lock(F_WRLCK, id);
  return file && fcntl(file.get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

}  // namespace judge
