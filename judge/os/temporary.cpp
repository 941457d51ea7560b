#include "judge/os/temporary.hpp"

#include <cstdlib>
#include <mutex>
#include <set>

#include "judge/os/folders.hpp"

namespace judge {
namespace {

constexpr std::string_view temporary_prefix = ".tmp-";

struct Registry {
  std::mutex mutex;
  std::set<fs::path> live;
  std::set<fs::path> swept;
};

Registry& registry() {
  static auto* const instance = new Registry;  // outlives static destructors: a signal may come at any time
  return *instance;
}

void remove_abandoned(const fs::path& parent) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(parent, ignored)) {
    if (!entry.path().filename().native().starts_with(temporary_prefix)) continue;
    if (const FileLock unused{entry.path(), FileLock::Mode::exclusive_if_free}) remove_quietly(entry.path());
  }
}

}  // namespace

TemporaryFolder::TemporaryFolder() : TemporaryFolder(cache_folder() / "tmp") {}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  const std::lock_guard lock(registry().mutex);
  make_folders(parent);
  if (registry().swept.insert(parent).second) remove_abandoned(parent);
  // Another process may sweep a new folder away before it is locked.
  do {
    std::string name = (parent / temporary_prefix).string() + "XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw_system_error("write in " + parent.string());
    path_ = name;
    in_use_ = FileLock(path_, FileLock::Mode::shared);
  } while (!fs::exists(path_));
  registry().live.insert(path_);
}

TemporaryFolder::~TemporaryFolder() {
  remove_quietly(path_);
  const std::lock_guard lock(registry().mutex);
  registry().live.erase(path_);
}

void TemporaryFolder::remove_all_for_exit() {
  registry().mutex.lock();
  for (const fs::path& path : registry().live) {
    // Other threads may still be adding files.
    for (int attempt = 0; attempt < 10 && access(path.c_str(), F_OK) == 0; ++attempt) remove_quietly(path);
  }
}

}  // namespace judge
