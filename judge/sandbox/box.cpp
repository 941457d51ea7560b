#include "judge/sandbox/box.hpp"

#include <fcntl.h>
#include <sys/stat.h>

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

}  // namespace judge
