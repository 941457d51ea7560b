#include "judge/os/archive.hpp"

#include <dlfcn.h>
#include <sys/stat.h>
#include <zip.h>

#include <algorithm>
#include <fstream>
#include <memory>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/os/files.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

constexpr Bytes size_for_any_ratio = 256 * MiB;
constexpr int highest_ratio = 200;  // of unpacked size to packed; a file of one repeated byte reaches 1000

// libzip brings OpenSSL with it. Loading the two takes a third of the judge's start, so it waits for a zip.
void* libzip_symbol(const char* name) {
  static void* const library = dlopen(JUDGE_LIBZIP, RTLD_LAZY);
  void* symbol = library == nullptr ? nullptr : dlsym(library, name);
  if (symbol == nullptr) throw JudgeError("cannot load {} from {}; is libzip installed?", name, JUDGE_LIBZIP);
  return symbol;
}
#define LIBZIP(function) reinterpret_cast<decltype(&(function))>(libzip_symbol(#function))

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct ZipEntry {
  zip_uint64_t index;
  fs::path name;
  Bytes size;
  mode_t mode;
};

Zip open_zip(const fs::path& archive, int flags) {
  int code = 0;
  Zip zip(LIBZIP(zip_open)(archive.c_str(), flags, &code), LIBZIP(zip_discard));
  if (zip) return zip;
  zip_error_t error;
  LIBZIP(zip_error_init_with_code)(&error, code);
  const std::string cause = LIBZIP(zip_error_strerror)(&error);
  LIBZIP(zip_error_fini)(&error);
  throw InputError("{}: {}", archive.string(), cause);
}

bool leads_outside(const fs::path& relative) {
  return relative.is_absolute() || (!relative.empty() && *relative.begin() == "..");
}

std::vector<ZipEntry> checked_entries(zip_t* zip, const std::string& archive, const UnpackLimits& limits) {
  const zip_int64_t count = LIBZIP(zip_get_num_entries)(zip, 0);
  if (count > max_archive_entries) {
    throw InputError("{} has more than the limit of {} files", archive, max_archive_entries);
  }
  std::vector<ZipEntry> entries;
  Bytes total = 0;
  for (zip_uint64_t index = 0; index < static_cast<zip_uint64_t>(count); ++index) {
    zip_stat_t info;
    if (LIBZIP(zip_stat_index)(zip, index, 0, &info) != 0)
      throw InputError("{}: {}", archive, LIBZIP(zip_strerror)(zip));
    // Some Windows archivers write backslashes.
    const fs::path name = fs::path(replace_all(info.name, "\\", "/")).lexically_normal();
    if (leads_outside(name))
      throw InputError("{}: the entry {} leads outside the archive", archive, info.name);
    if (is_clutter(name) || !name.has_filename()) continue;
    if (info.size > static_cast<zip_uint64_t>(limits.file))
      throw InputError("{}: {} is larger than the limit of {}", archive, name.string(),
                       format_size(limits.file));
    total += static_cast<Bytes>(info.size);
    if (total > limits.total)
      throw InputError("{} unpacks to more than the limit of {}", archive, format_size(limits.total));
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    LIBZIP(zip_file_get_external_attributes)(zip, index, 0, &system, &attributes);
    entries.push_back(
        {index, name, static_cast<Bytes>(info.size), system == ZIP_OPSYS_UNIX ? attributes >> 16 : 0});
  }
  if (total > size_for_any_ratio && total / highest_ratio > static_cast<Bytes>(fs::file_size(archive))) {
    throw InputError(
        "{} unpacks to {}, over {} times its size; if you trust it, unpack it and give the folder", archive,
        format_size(total), highest_ratio);
  }
  return entries;
}

void unpack_entry(zip_t* zip, const ZipEntry& entry, const std::string& archive, const fs::path& target) {
  const auto failure = [&](const char* cause) {
    return InputError("{}: {}: {}", archive, entry.name.string(), cause);
  };
  const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> packed(
      LIBZIP(zip_fopen_index)(zip, entry.index, 0), LIBZIP(zip_fclose));
  if (!packed) throw failure(LIBZIP(zip_strerror)(zip));
  if (fs::exists(target)) throw failure("the archive holds this name twice");
  std::error_code error;
  fs::create_directories(target.parent_path(), error);
  if (error == std::errc::not_a_directory || error == std::errc::file_exists)
    throw failure("its folder is also a file");
  std::ofstream file(target, std::ios::binary);
  std::string block(std::min(entry.size + 1, 256 * KiB), '\0');
  for (Bytes left = entry.size, count = 0;
       (count = LIBZIP(zip_fread)(packed.get(), block.data(), block.size())) != 0;) {
    if (count < 0) throw failure(LIBZIP(zip_file_strerror)(packed.get()));
    left -= count;
    if (left < 0) throw failure("it is larger than the archive says");
    file.write(block.data(), count);
  }
  if (!file.flush()) throw_system_error("write " + target.string());
  if ((entry.mode & S_IXUSR) != 0) fs::permissions(target, fs::perms::owner_exec, fs::perm_options::add);
}

// Links are first unpacked as files that hold their targets, so nothing is written through one.
void make_links(const std::vector<ZipEntry>& entries, const std::string& archive, const fs::path& folder) {
  for (const ZipEntry& entry : entries) {
    if (!S_ISLNK(entry.mode)) continue;
    const std::string target = read_file(folder / entry.name, 4 * KiB);
    fs::remove(folder / entry.name);
    fs::create_symlink(target, folder / entry.name);
  }
  for (const ZipEntry& entry : entries) {
    if (!S_ISLNK(entry.mode)) continue;
    std::error_code broken;
    const fs::path target = fs::canonical(folder / entry.name, broken);
    if (broken || leads_outside(target.lexically_relative(fs::canonical(folder)))) {
      throw InputError("{}: the link {} leads outside the archive", archive, entry.name.string());
    }
  }
}

}  // namespace

bool is_zip(const fs::path& path) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored)) return false;
  const std::string start = read_range(open_for_reading(path).get(), 0, 4);
  return start == "PK\3\4" || start == "PK\5\6";
}

void unzip(const fs::path& archive, const fs::path& folder, const UnpackLimits& limits) {
  const Zip zip = open_zip(archive, ZIP_RDONLY);
  const std::vector<ZipEntry> entries = checked_entries(zip.get(), archive, limits);
  make_folders(folder);
  for (const ZipEntry& entry : entries) unpack_entry(zip.get(), entry, archive, folder / entry.name);
  make_links(entries, archive, folder);
}

CacheEntry unzipped(const fs::path& archive) {
  return cached(Hash().add(Strings{"unpacked", archive, file_stamp(archive)}).hex(),
                [&](const fs::path& folder) { unzip(archive, folder); });
}

void zip_folder(const fs::path& folder, const fs::path& archive) {
  Zip zip = open_zip(archive, ZIP_CREATE | ZIP_TRUNCATE);
  const auto failure = [&] {
    return JudgeError("cannot write {}: {}", archive.string(), LIBZIP(zip_strerror)(zip.get()));
  };
  for (const fs::path& name : list_files(folder)) {
    zip_source_t* source = LIBZIP(zip_source_file)(zip.get(), (folder / name).c_str(), 0, 0);
    const zip_int64_t index =
        source == nullptr ? -1 : LIBZIP(zip_file_add)(zip.get(), name.c_str(), source, 0);
    if (index < 0) {
      LIBZIP(zip_source_free)(source);
      throw failure();
    }
    // On test data the default level is many times slower, and saves little.
    LIBZIP(zip_set_file_compression)(zip.get(), index, ZIP_CM_DEFLATE, 1);
  }
  if (LIBZIP(zip_close)(zip.get()) != 0) throw failure();
  std::ignore = zip.release();  // zip_close has freed it
}

}  // namespace judge
