#pragma once

#include <ctime>
#include <map>

#include "judge/os/cache.hpp"

namespace judge {

// The files that a build read or looked for outside its own folder. They are known only once it has
// run, so they are kept beside its result, and checked before each use.
class BuildInputs {
 public:
  enum class Detail {
    quick,     // the files of the system's packages are checked by their folders, which an upgrade changes
    portable,  // each is checked, in a way that holds on any machine with the same packages
  };

  // Make it before the build starts.
  explicit BuildInputs(const fs::path& folder);

  void add_lookups(std::string_view log);                           // as RunSpec::lookup_log gives them
  void add_inputs_of(const fs::path& used, std::string_view list);  // of another build, before using that
  void add_listed(std::string_view list);                           // as write() leaves them

  void write(Detail detail) const;

 private:
  bool is_input(const fs::path& path) const;
  bool may_have_changed(const std::string& path) const;

  fs::path folder_;
  std::vector<fs::path> own_folders_;
  timespec started_{};
  std::map<std::string, ino_t> inodes_;  // when they were looked up
  bool complete_ = true;
};

bool inputs_are_unchanged(const fs::path& folder);
// Their list, if so. It is kept in the cache with quick stamps: dozens to look at the next time, where a
// header's own list has over a thousand.
std::optional<std::string> current_inputs_of(const fs::path& folder);

// Like `find_in_cache` and `cached`, but an entry counts only while its inputs are unchanged.
std::optional<CacheEntry> find_build(const std::string& key);
CacheEntry cached_build(const std::string& key, BuildInputs::Detail detail,
                        const std::function<void(const fs::path&, BuildInputs&)>& fill);

}  // namespace judge
