#include "judge/compile/build_inputs.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>

#include "judge/compile/tool.hpp"
#include "judge/os/hash.hpp"

namespace judge {
namespace {

// It holds a line for each input: the stamp, a blank and the path. Lines end in \0.
constexpr std::string_view list_name = "judge-inputs";
constexpr std::string_view never_current = "?";

std::vector<std::pair<std::string_view, std::string>> split_list(std::string_view list) {
  std::vector<std::pair<std::string_view, std::string>> lines;
  for (size_t end = 0; (end = list.find('\0')) != std::string_view::npos; list.remove_prefix(end + 1)) {
    const size_t path = std::min(list.find(" /"), end - 1);
    lines.emplace_back(list.substr(0, path), list.substr(path + 1, end - path - 1));
  }
  return lines;
}

std::string list_line(std::string_view stamp, const std::string& path) {
  return fmt::format("{} {}{}", stamp, path, '\0');
}

std::optional<struct stat> status_of(const std::string& path) {
  struct stat info{};
  return stat(path.c_str(), &info) == 0 ? std::optional(info) : std::nullopt;
}

ino_t inode_of(const std::string& path) {
  const auto info = status_of(path);
  return info ? info->st_ino : 0;
}

bool is_in_system_folder(std::string_view path) {
  return (path.starts_with("/usr/") && !path.starts_with("/usr/local/")) || path.starts_with("/lib/") ||
         path.starts_with("/lib64/") || path.starts_with("/bin/") || path.starts_with("/opt/");
}

// A path that ends in a slash stands for the names in that folder. Of any other folder, it matters only
// that it is there.
std::string stamp_of(const std::string& path) {
  if (path.ends_with('/')) return file_stamp(path);
  const auto info = status_of(path);
  if (!info) return "";
  if (S_ISDIR(info->st_mode)) return "folder";
  return is_in_system_folder(path) ? package_stamp(path) : file_stamp(path);
}

std::string with_current_stamps(std::string_view list) {
  std::string current;
  for (const auto& [stamp, path] : split_list(list)) current += list_line(stamp_of(path), path);
  return current;
}

// A package dates its files in whole seconds. One that was written here has a finer time.
bool came_in_package(const std::string& path) {
  struct stat info{};
  return lstat(path.c_str(), &info) == 0 &&
         (S_ISDIR(info.st_mode) || (S_ISREG(info.st_mode) && info.st_mtim.tv_nsec == 0));
}

// Finds for each input a path that changes whenever it does, and that many inputs share.
class Witnesses {
 public:
  explicit Witnesses(BuildInputs::Detail detail) : by_folder_(detail == BuildInputs::Detail::quick) {}

  std::string of(const std::string& path, bool exists) {
    if (exists && path.ends_with('/')) return path;
    fs::path entry = path;
    while (real_folder(entry.parent_path()).empty()) entry = entry.parent_path();
    const std::string& folder = real_folder(entry.parent_path());
    const bool folder_tells = exists ? is_in_system_folder(folder) && came_in_package(path)
                                     : folder.starts_with("/usr/") || folder.starts_with("/opt/");
    return by_folder_ && folder_tells ? folder : entry.native();
  }

 private:
  // With a slash at its end, or empty if there is no such folder.
  const std::string& real_folder(const fs::path& folder) {
    const auto [known, is_new] = real_folders_.try_emplace(folder.native());
    std::error_code missing;
    if (is_new && fs::is_directory(folder, missing)) known->second = fs::canonical(folder, missing) / "";
    return known->second;
  }

  bool by_folder_;
  std::map<std::string, std::string> real_folders_;
};

bool holds(const fs::path& folder, const fs::path& path) {
  return (path.native() + "/").starts_with(folder.native() + "/");
}

// An outdated entry may be in use, so it stays, and its inputs' new stamps give the next key to try.
std::pair<std::string, std::optional<CacheEntry>> search(std::string key) {
  constexpr int most_steps = 8;  // more are needed only where no build is ever current
  for (int step = 0; step < most_steps; ++step) {
    std::optional<CacheEntry> entry = find_in_cache(key);
    if (!entry) return {key, std::nullopt};
    const std::string list = read_file(entry->folder / list_name);
    const std::string current = with_current_stamps(list);
    if (current == list) return {key, std::move(entry)};
    key = Hash().add(key).add(current).hex();
  }
  return {
      Hash().add(key).add(std::to_string(std::chrono::system_clock::now().time_since_epoch().count())).hex(),
      std::nullopt};
}

struct Outdated {};

}  // namespace

BuildInputs::BuildInputs(const fs::path& folder)
    : folder_(folder), own_folders_{folder.lexically_normal(), fs::canonical(folder)} {
  clock_gettime(CLOCK_REALTIME_COARSE, &started_);  // the clock that dates files
}

void BuildInputs::add_lookups(std::string_view log) {
  complete_ = complete_ && !log.empty();
  for (auto& [inode, path] : split_list(log)) {
    if (is_input(path)) inodes_.try_emplace(std::move(path), std::stoull(std::string(inode)));
  }
}

void BuildInputs::add_inputs_of(const fs::path& used, std::string_view list) {
  own_folders_.push_back(used.lexically_normal());
  add_listed(list);
}

void BuildInputs::add_listed(std::string_view list) {
  for (const auto& [stamp, path] : split_list(list))
    inodes_.try_emplace(path, stamp.empty() ? 0 : inode_of(path));
}

bool BuildInputs::is_input(const fs::path& path) const {
  const fs::path plain = path.lexically_normal();
  // These describe the machine. The libraries that the loader's cache leads to are inputs themselves.
  for (const char* place : {"/proc", "/sys", "/dev", "/etc/ld.so.cache"}) {
    if (holds(place, plain)) return false;
  }
  return path.is_absolute() && std::ranges::none_of(own_folders_, [&](const fs::path& own) {
           return holds(own, plain) || holds(plain, own);
         });
}

// Its stamp is taken after the build, and so describes what the build saw only if this is false.
bool BuildInputs::may_have_changed(const std::string& path) const {
  const auto info = status_of(path);
  if (!info || (S_ISDIR(info->st_mode) && !path.ends_with('/'))) return false;
  const timespec changed = info->st_ctim;
  if (changed.tv_sec > std::time(nullptr) + 2) return false;  // by a clock that was wrong
  // Some file systems keep times only to the nearest two seconds.
  if (changed.tv_nsec == 0) return changed.tv_sec + 2 >= started_.tv_sec;
  return std::pair(changed.tv_sec, changed.tv_nsec) >= std::pair(started_.tv_sec, started_.tv_nsec);
}

void BuildInputs::write(Detail detail) const {
  std::map<std::string, std::string> stamps;
  Witnesses witnesses(detail);
  for (const auto& [path, inode] : inodes_) {
    const std::string witness = witnesses.of(path, inode != 0);
    const auto [stamp, is_new] = stamps.try_emplace(witness);
    if (is_new) stamp->second = stamp_of(witness);
    if ((is_new && may_have_changed(witness)) || inode_of(path) != inode) stamp->second = never_current;
  }
  if (!complete_) stamps["/"] = never_current;
  std::string list;
  for (const auto& [path, stamp] : stamps) list += list_line(stamp, path);
  write_file(folder_ / list_name, list);
}

bool inputs_are_unchanged(const fs::path& folder) {
  if (!fs::exists(folder / list_name)) return false;
  const std::string list = read_file(folder / list_name);
  return with_current_stamps(list) == list;
}

std::optional<std::string> current_inputs_of(const fs::path& folder) {
  const fs::path list = folder / list_name;
  const std::string key = Hash().add("inputs").add(list.native()).add(file_stamp(list)).hex();
  try {
    const CacheEntry entry =
        cached_build(key, BuildInputs::Detail::quick, [&](const fs::path&, BuildInputs& inputs) {
          if (!inputs_are_unchanged(folder)) throw Outdated();
          inputs.add_listed(read_file(list));
        });
    return read_file(entry.folder / list_name);
  } catch (const Outdated&) {
    return std::nullopt;
  }
}

std::optional<CacheEntry> find_build(const std::string& key) { return search(key).second; }

CacheEntry cached_build(const std::string& key, BuildInputs::Detail detail,
                        const std::function<void(const fs::path&, BuildInputs&)>& fill) {
  for (;;) {
    const auto [free_key, found] = search(key);
    if (found) return *found;
    std::optional<std::string> own_list;
    CacheEntry entry = cached(free_key, [&](const fs::path& folder) {
      BuildInputs inputs(folder);
      fill(folder, inputs);
      inputs.write(detail);
      own_list = read_file(folder / list_name);
    });
    // Another process may have taken the key first, with a build from older inputs.
    if (read_file(entry.folder / list_name) == own_list) return entry;
  }
}

}  // namespace judge
