#include "judge/sandbox/sandbox.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/stat.h>

#include <algorithm>

#include "judge/sandbox/confinement.hpp"

namespace judge {
namespace {

void empty_folder(const fs::path& folder) {
  for (const auto& entry : fs::directory_iterator(folder)) fs::remove_all(entry.path());
}

// Dated long ago, so that any write changes its stamp: a confined program cannot set a date.
void give_file(const fs::path& path, std::string_view bytes) {
  make_folders(path.parent_path());
  write_file(path, bytes);
  chmod(path.c_str(), S_IRWXU);
  const timespec long_ago[] = {{1, 0}, {1, 0}};
  utimensat(AT_FDCWD, path.c_str(), long_ago, 0);
}

size_t usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

}  // namespace

const fs::path& Box::fresh_folder(const SharedFiles& files) {
  if (!used_ && files == files_ && stamp_of_files() == stamp_) return folder();
  used_ = true;
  empty_folder(folder());
  files_ = files;
  if (files) {
    for (const NamedFile& file : *files) give_file(folder() / file.name, file.bytes);
  }
  stamp_ = stamp_of_files();
  used_ = false;
  return folder();
}

const fs::path& Box::fresh_report_folder() {
  if (!report_folder_) report_folder_.emplace();
  empty_folder(report_folder());
  return report_folder();
}

std::string Box::stamp_of_files() const {
  std::string stamp;
  if (!files_) return stamp;
  for (const NamedFile& file : *files_) stamp += file_stamp(folder() / file.name) + "\n";
  return stamp;
}

RunOutcome Box::run(RunSpec spec, const std::stop_token& stop) {
  if (stop.stop_requested()) throw Cancelled();
  start(std::move(spec));
  return wait(stop);
}

void Box::start(RunSpec spec) {
  spec.writable.insert(spec.writable.begin(), folder());
  launcher.start(std::move(spec));
}

RunOutcome Box::wait(const std::stop_token& stop) {
  const bool used_before = std::exchange(used_, true);
  RunOutcome outcome = launcher.wait(stop);
  used_ = used_before || outcome.wrote_files;
  return outcome;
}

Box& Slot::ready(std::optional<Box>& box) const {
  if (!box || box->launcher.broken() || access(box->folder().c_str(), F_OK) != 0) box.emplace(confined_);
  return *box;
}

Duration Slot::shared_time() const {
  const std::lock_guard lock(sandbox_->mutex_);
  return sandbox_->update_shared_time() - shared_at_start_;
}

Sandbox::Sandbox(size_t jobs, bool confined) : jobs_(jobs == 0 ? usable_cores() : jobs), confined_(confined) {
  if (const auto obstacle = confinement_obstacle(); obstacle && confined) {
    throw JudgeError(
        "cannot confine programs on this machine: {}. Pass --unconfined to run code that you trust",
        *obstacle);
  }
}

Slot& Sandbox::acquire(Use use, const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (use == Use::alone) {
    ++wanting_alone_;
    for (Slot& slot : slots_) {
      if (slot.busy_ && slot.restartable_) slot.stop_.request_stop();
    }
  }
  changed_.wait(lock, stop,
                [&] { return use == Use::alone ? busy_ == 0 : busy_ < jobs_ && wanting_alone_ == 0; });
  if (stop.stop_requested()) {
    if (use == Use::alone) --wanting_alone_;
    changed_.notify_all();
    throw Cancelled();
  }
  const auto free = std::ranges::find(slots_, false, &Slot::busy_);
  Slot& slot = free == slots_.end() ? slots_.emplace_back(confined_) : *free;
  slot.sandbox_ = this;
  slot.busy_ = true;
  slot.restartable_ = use == Use::restartable;
  slot.stop_ = {};
  slot.shared_at_start_ = update_shared_time();
  ++busy_;
  return slot;
}

void Sandbox::release(Slot& slot, Use use) {
  const std::lock_guard lock(mutex_);
  update_shared_time();
  slot.busy_ = false;
  --busy_;
  if (use == Use::alone) --wanting_alone_;
  changed_.notify_all();
}

Duration Sandbox::update_shared_time() {
  const auto now = std::chrono::steady_clock::now();
  if (busy_ > 1) shared_time_ += std::chrono::duration_cast<Duration>(now - updated_);
  updated_ = now;
  return shared_time_;
}

}  // namespace judge
