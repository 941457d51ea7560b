#include "judge/compile/warm_up.hpp"

#include "judge/os/folders.hpp"

namespace judge {

CacheEntry WarmUp::get(Slot& slot) const {
  if (auto ready = find_in_cache(key)) return *ready;
  // Builds that start together wait for the first, and do not each repeat its work.
  const fs::path turn = cache_folder() / "warming" / key;
  make_folders(turn);
  const FileLock only_maker(turn);
  return cached(key, [&](const fs::path& folder) {
    BuildInputs unused(folder);
    make({folder, {.time = 900s, .memory = 4 * GiB, .files = 50000}, slot, unused});
  });
}

CacheEntry WarmUp::get(Sandbox& sandbox, const std::stop_token& stop) const {
  if (auto ready = find_in_cache(key)) return *ready;
  return sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) { return get(slot); });
}

}  // namespace judge
