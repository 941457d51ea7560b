#include "judge/compile/installed.hpp"

#include <unistd.h>

#include "judge/os/folders.hpp"
#include "judge/os/temporary.hpp"

namespace judge {
namespace {

bool is_readable(const fs::path& file) { return access(file.c_str(), R_OK) == 0; }

}  // namespace

std::optional<SharedBuild> SharedBuild::if_current(const std::optional<CacheEntry>& entry,
                                                   const fs::path& product) {
  if (!entry || !is_readable(entry->folder / product)) return std::nullopt;
  const std::optional<std::string> inputs = current_inputs_of(entry->folder);
  return inputs ? std::optional(SharedBuild{*entry, *inputs}) : std::nullopt;
}

InstalledBuild::InstalledBuild(const std::string& key, fs::path product)
    : folder_(library_folder() / "prebuilt" / key), product_(std::move(product)) {}

bool InstalledBuild::is_current() const {
  return is_readable(folder_ / product_) && inputs_are_unchanged(folder_);
}

std::optional<SharedBuild> InstalledBuild::find() const {
  return SharedBuild::if_current(CacheEntry{folder_, nullptr}, product_);
}

void InstalledBuild::make(const std::function<void(const fs::path&, BuildInputs&)>& fill) const {
  if (is_current()) return;
  const TemporaryFolder temporary(folder_.parent_path());
  const fs::path draft = temporary / "draft";
  make_folders(draft);
  BuildInputs inputs(draft);
  fill(draft, inputs);
  inputs.write(BuildInputs::Detail::portable);
  remove_quietly(folder_);
  fs::rename(draft, folder_);
}

}  // namespace judge
