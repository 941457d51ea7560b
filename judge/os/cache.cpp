#include "judge/os/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/temporary.hpp"

namespace judge {
namespace {

// An entry is `files/` beside a `seal`: the files' total size, then the name and stamp of each.

fs::path entries_folder() { return cache_folder() / "entries"; }

std::string compute_seal(const fs::path& files) {
  std::string stamps;
  Bytes size = 8 * KiB;
  for (const fs::path& name : list_files(files)) {
    stamps += fmt::format("{} {}\n", name.string(), file_stamp(files / name));
    size += fs::file_size(files / name);
  }
  return fmt::format("{}\n{}", size, stamps);
}

bool is_intact(const fs::path& entry) {
  try {
    return read_file(entry / "seal") == compute_seal(entry / "files");
  } catch (const std::runtime_error&) {
    return false;
  }
}

Bytes number_in(const fs::path& file) {
  Bytes number = 0;
  std::ifstream(file) >> number;
  return number;
}

struct Usage {
  fs::file_time_type last_used;
  Bytes size;
  fs::path entry;
};

std::vector<Usage> survey() {
  std::vector<Usage> entries;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(entries_folder(), ignored)) {
    entries.push_back({entry.last_write_time(ignored), number_in(entry.path() / "seal"), entry.path()});
  }
  return entries;
}

Bytes evict_down_to(Bytes target) {
  std::vector<Usage> entries = survey();
  std::ranges::sort(entries, std::greater{}, &Usage::last_used);
  Bytes kept = 0;
  for (const Usage& usage : entries) {
    const bool fits = kept + usage.size <= target;
    if (const FileLock unused =
            fits ? FileLock() : FileLock(usage.entry, FileLock::Mode::exclusive_if_free)) {
      remove_quietly(usage.entry);
    } else {
      kept += usage.size;
    }
  }
  return kept;
}

// A running total spares each new entry a survey of all the others.
void account_for(Bytes added) {
  const fs::path total_file = cache_folder() / "size";
  const Bytes known = number_in(total_file);
  const bool fits = known > 0 && known + added <= cache_capacity();
  const std::string total =
      fmt::format("{:<20}", fits ? known + added : evict_down_to(cache_capacity() / 10 * 9));
  // Written in place: truncating or renaming over a file makes ext4 wait for the disk.
  const Descriptor file(open(total_file.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  if (write(file.get(), total.data(), total.size()) < 0) throw_system_error("write " + total_file.string());
}

}  // namespace

bool CacheEntry::is_whole() const { return !in_use || is_intact(in_use->path()); }

std::optional<CacheEntry> find_in_cache(const std::string& key) {
  const fs::path entry = entries_folder() / key;
  auto in_use = std::make_shared<FileLock>(entry, FileLock::Mode::shared);
  if (!*in_use || !is_intact(entry)) return std::nullopt;
  utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
  return CacheEntry{entry / "files", std::move(in_use)};
}

CacheEntry cached(const std::string& key, const std::function<void(const fs::path&)>& fill) {
  if (auto found = find_in_cache(key)) return *found;

  const TemporaryFolder temporary;
  const fs::path draft = temporary / "entry";
  fs::create_directory(draft);
  fs::create_directory(draft / "files");
  fill(draft / "files");
  write_file(draft / "seal", compute_seal(draft / "files"));
  auto in_use = std::make_shared<FileLock>(draft, FileLock::Mode::shared);

  make_folders(entries_folder());
  const FileLock only_writer(entries_folder());
  if (auto made_meanwhile = find_in_cache(key)) return *made_meanwhile;
  const fs::path entry = entries_folder() / key;
  remove_quietly(entry);
  fs::rename(draft, entry);
  account_for(number_in(entry / "seal"));
  return {entry / "files", std::move(in_use)};
}

Bytes cache_capacity() {
  const char* setting = std::getenv("JUDGE_CACHE_MIB");
  if (setting == nullptr) return 2048 * MiB;
  const std::optional<double> mib = parse_number(setting);
  if (!mib || *mib < 1 || *mib > 1e9)
    throw InputError("JUDGE_CACHE_MIB is \"{}\", not a number of MiB", setting);
  return static_cast<Bytes>(*mib) * MiB;
}

Bytes cache_size() {
  Bytes size = 0;
  for (const Usage& usage : survey()) size += usage.size;
  return size;
}

}  // namespace judge
