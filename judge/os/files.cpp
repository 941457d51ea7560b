#include "judge/os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstring>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace judge {
namespace {

constexpr Bytes block_size = 256 * KiB;

void write_all(int fd, std::string_view bytes, const std::string& name) {
  while (!bytes.empty()) {
    const ssize_t written = TEMP_FAILURE_RETRY(write(fd, bytes.data(), bytes.size()));
    if (written < 0) throw_system_error("write " + name);
    bytes.remove_prefix(written);
  }
}

void refuse_past_limit(const std::string& name, Bytes size, Bytes limit) {
  if (size > limit) throw InputError("{} is larger than the limit of {}", name, format_size(limit));
}

}  // namespace

void throw_system_error(std::string_view action) {
  const int cause = errno;
  throw JudgeError("cannot {}: {}", action, std::strerror(cause));
}

Descriptor open_for_reading(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) throw InputError("{}: {}", path.string(), std::strerror(errno));
  return file;
}

std::string read_file(const fs::path& path, Bytes limit) {
  return read_to_end(open_for_reading(path).get(), path, limit);
}

std::string read_to_end(int fd, const std::string& name, Bytes limit) {
  std::string bytes;
  if (const Bytes expected = size_of(fd); expected <= limit) bytes.reserve(expected);
  read_blocks(fd, name, limit, [&](std::string_view block) { bytes += block; });
  return bytes;
}

void read_blocks(int fd, const std::string& name, Bytes limit,
                 const std::function<void(std::string_view)>& take) {
  refuse_past_limit(name, size_of(fd), limit);
  std::array<char, 64 * KiB> block;
  for (Bytes total = 0;;) {
    const ssize_t count = TEMP_FAILURE_RETRY(read(fd, block.data(), block.size()));
    if (count < 0) throw InputError("{}: {}", name, std::strerror(errno));
    if (count == 0) return;
    refuse_past_limit(name, total += count, limit);
    take({block.data(), static_cast<size_t>(count)});
  }
}

std::string read_range(int fd, Bytes offset, Bytes count) {
  std::string bytes(std::clamp<Bytes>(size_of(fd) - offset, 0, count), '\0');
  const ssize_t size = pread(fd, bytes.data(), bytes.size(), offset);
  if (size < 0) throw_system_error("read a file");
  bytes.resize(size);
  return bytes;
}

Bytes size_of(int fd) {
  struct stat info{};
  if (fstat(fd, &info) != 0) throw_system_error("measure a file");
  return info.st_size;
}

FileWriter::FileWriter(fs::path path)
    : path_(std::move(path)), file_(open(path_.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)) {
  if (!file_) throw_system_error("write " + path_.string());
}

void FileWriter::write(std::string_view bytes) const { write_all(file_.get(), bytes, path_); }

void write_file(const fs::path& path, std::string_view bytes) { FileWriter(path).write(bytes); }

void write_file(const fs::path& path, int from_fd) {
  const FileWriter file(path);
  for (Bytes offset = 0, size = size_of(from_fd); offset < size; offset += block_size) {
    file.write(read_range(from_fd, offset, block_size));
  }
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = path.parent_path() / fmt::format(".{}.{}", path.filename().string(), gettid());
  try {
    write_file(draft, bytes);
    fs::rename(draft, path);
  } catch (...) {
    remove_quietly(draft);
    throw;
  }
}

void flush_to_disk(const fs::path& file_or_folder) {
  if (fsync(open_for_reading(file_or_folder).get()) != 0) {
    throw_system_error("write " + file_or_folder.string());
  }
}

void flush_files_in(const fs::path& folder) {
  const std::vector<fs::path> names(fs::directory_iterator(folder), {});
  // With all of them on their way, one commit of the file system's journal serves them all.
  for (const fs::path& name : names)
    sync_file_range(open_for_reading(name).get(), 0, 0, SYNC_FILE_RANGE_WRITE);
  for (const fs::path& name : names) flush_to_disk(name);
  flush_to_disk(folder);
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error) throw JudgeError("cannot create the folder {}: {}", path.string(), error.message());
}

void remove_quietly(const fs::path& file_or_folder) {
  std::error_code ignored;
  fs::remove_all(file_or_folder, ignored);
}

Descriptor memory_file(std::string_view bytes) {
  Descriptor file(memfd_create("judge", MFD_CLOEXEC));
  if (!file) throw_system_error("create a file in memory");
  if (!bytes.empty()) {
    write_all(file.get(), bytes, "a file in memory");
    lseek(file.get(), 0, SEEK_SET);
  }
  return file;
}

fs::path path_of(int fd) { return fmt::format("/proc/self/fd/{}", fd); }

bool is_plain_file_name(std::string_view name) {
  return !name.empty() && name.size() <= NAME_MAX && name[0] != '.' &&
         name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

bool is_clutter(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(), [](const fs::path& part) {
    const std::string name = lowercase(part.native());
    return (name.starts_with('.') && !name.starts_with(".timelimit")) || name == "__macosx" ||
           name == "thumbs.db" || name == "desktop.ini";
  });
}

std::vector<fs::path> list_files(const fs::path& folder) {
  std::vector<fs::path> files;
  try {
    for (fs::recursive_directory_iterator entry(folder), end; entry != end; ++entry) {
      if (is_clutter(entry->path().filename())) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        files.push_back(entry->path().lexically_relative(folder));
      }
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError("{}: {}", folder.string(), error.code().message());
  }
  std::ranges::sort(files, natural_less, &fs::path::native);
  return files;
}

std::string file_stamp(const fs::path& path) {
  struct stat info{};
  if (stat(path.c_str(), &info) != 0) return "";
  return fmt::format("{} {} {}.{:09} {}.{:09}", info.st_ino, info.st_size, info.st_mtim.tv_sec,
                     info.st_mtim.tv_nsec, info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

std::string file_identity(const fs::path& path) {
  struct stat info{};
  return stat(path.c_str(), &info) == 0 ? fmt::format("{} {}", info.st_dev, info.st_ino) : path.native();
}

bool is_settled(const std::string& stamp) {
  const std::optional<double> changed_at = parse_number(stamp.substr(stamp.rfind(' ') + 1));
  const bool in_whole_seconds = stamp.ends_with(".000000000");
  const double now =
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
  return changed_at && *changed_at < now - (in_whole_seconds ? 2 : 0.05);
}

FileLock::FileLock(const fs::path& existing, Mode mode)
    : file_(open(existing.c_str(), O_RDONLY | O_CLOEXEC)) {
  const int operation =
      mode == Mode::shared ? LOCK_SH : (mode == Mode::exclusive ? LOCK_EX : LOCK_EX | LOCK_NB);
  if (file_ && TEMP_FAILURE_RETRY(flock(file_.get(), operation)) != 0) file_.close();
}

fs::path FileLock::path() const { return fs::read_symlink(path_of(file_.get())); }

}  // namespace judge
