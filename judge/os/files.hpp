#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/units.hpp"
#include "judge/os/descriptor.hpp"

namespace judge {

namespace fs = std::filesystem;

// Failures to read throw InputError, failures to write JudgeError. Both name the file and the cause.

[[noreturn]] void throw_system_error(std::string_view action);

Descriptor open_for_reading(const fs::path& path);
std::string read_file(const fs::path& path, Bytes limit = 1 * GiB);  // refuses a larger file
std::string read_to_end(int fd, const std::string& name, Bytes limit);
// Hands over the rest of a file or pipe piece by piece, in constant memory.
void read_blocks(int fd, const std::string& name, Bytes limit,
                 const std::function<void(std::string_view)>& take);
std::string read_range(int fd, Bytes offset, Bytes count);  // shorter at the end of the file
Bytes size_of(int fd);

// Writes a new file piece by piece.
class FileWriter {
 public:
  explicit FileWriter(fs::path path);
  void write(std::string_view bytes) const;

 private:
  fs::path path_;
  Descriptor file_;
};

void write_file(const fs::path& path, std::string_view bytes);
void write_file(const fs::path& path, int from_fd);
void replace_file(const fs::path& path, std::string_view bytes);  // whole or not at all
void flush_to_disk(const fs::path& file_or_folder);
void flush_files_in(const fs::path& folder);  // and the folder itself
void make_folders(const fs::path& path);
void remove_quietly(const fs::path& file_or_folder);

// A file with no name, in memory.
Descriptor memory_file(std::string_view bytes = {});

// A path by which this process can open the descriptor's file again.
fs::path path_of(int fd);

// A name with no folder in it, and not that of a hidden file.
bool is_plain_file_name(std::string_view name);

// Hidden files, but for DOMjudge's .timelimit, and the folders that archivers add.
bool is_clutter(const fs::path& relative);

// The regular files below a folder, relative to it, in natural order and without clutter.
std::vector<fs::path> list_files(const fs::path& folder);

// Changes whenever the file does, and costs one `stat`. Empty if there is no such file.
std::string file_stamp(const fs::path& path);
// The same for all the names and links of one file.
std::string file_identity(const fs::path& path);
// File times are coarse, so a file that changed just now could change again and keep its stamp.
bool is_settled(const std::string& stamp);

// Holds an advisory lock on a file or folder until it is destroyed, or the process dies.
class FileLock {
 public:
  enum class Mode { shared, exclusive, exclusive_if_free };

  FileLock() = default;
  explicit FileLock(const fs::path& existing, Mode mode = Mode::exclusive);
  explicit operator bool() const { return static_cast<bool>(file_); }
  fs::path path() const;  // where the locked file is now; one that has been deleted is nowhere that exists

 private:
  Descriptor file_;
};

}  // namespace judge
