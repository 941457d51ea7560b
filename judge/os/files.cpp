#include "judge/os/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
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

Descriptor create_file(const fs::path& path) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!file) throw_system_error("write " + path.string());
  return file;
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
  const auto refuse_past_limit = [&](Bytes size) {
    if (size > limit) throw InputError("{} is larger than the limit of {}", name, format_size(limit));
  };
  const Bytes expected = size_of(fd);
  refuse_past_limit(expected);
  std::string bytes(expected + 4 * KiB, '\0');
  for (size_t filled = 0;;) {
    if (filled == bytes.size()) bytes.resize(filled + block_size);
    const ssize_t count = TEMP_FAILURE_RETRY(read(fd, &bytes[filled], bytes.size() - filled));
    if (count < 0) throw InputError("{}: {}", name, std::strerror(errno));
    if (count == 0) {
      bytes.resize(filled);
      return bytes;
    }
    filled += count;
    refuse_past_limit(filled);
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
  struct stat info {};
  if (fstat(fd, &info) != 0) throw_system_error("measure a file");
  return info.st_size;
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_all(create_file(path).get(), bytes, path);
}

void write_file(const fs::path& path, int from_fd) {
  const Descriptor file = create_file(path);
  for (Bytes offset = 0, size = size_of(from_fd); offset < size; offset += block_size) {
    write_all(file.get(), read_range(from_fd, offset, block_size), path);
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

bool is_clutter(const fs::path& relative) {
  return std::any_of(relative.begin(), relative.end(), [](const fs::path& part) {
    const std::string name = lowercase(part.native());
    return name.starts_with('.') || name == "__macosx" || name == "thumbs.db" || name == "desktop.ini";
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
  struct stat info {};
  if (stat(path.c_str(), &info) != 0) return "";
  return fmt::format("{} {} {}.{:09} {}.{:09}", info.st_ino, info.st_size, info.st_mtim.tv_sec,
                     info.st_mtim.tv_nsec, info.st_ctim.tv_sec, info.st_ctim.tv_nsec);
}

FileLock::FileLock(const fs::path& existing, Mode mode)
    : file_(open(existing.c_str(), O_RDONLY | O_CLOEXEC)) {
  const int operation =
      mode == Mode::shared ? LOCK_SH : (mode == Mode::exclusive ? LOCK_EX : LOCK_EX | LOCK_NB);
  if (file_ && TEMP_FAILURE_RETRY(flock(file_.get(), operation)) != 0) file_.close();
}

}  // namespace judge
