#pragma once

#include <map>
#include <mutex>
#include <optional>

#include "judge/os/files.hpp"

namespace judge {

// Small values by key, in one file of the cache. Losing it costs only time, so a file that cannot be read
// counts as empty, and one that cannot be written is left. Any number of threads may use it.
class Notebook {
 public:
  explicit Notebook(fs::path file);
  Notebook(const Notebook&) = delete;
  ~Notebook() { save(); }

  struct Note {
    std::string value;
    bool is_first_use;  // since it was read from the file
  };

  std::optional<Note> find(const std::string& key);
  void put(const std::string& key, std::string value);
  void forget_unused();  // all that has been neither found nor put

 private:
  using Clock = std::chrono::steady_clock;

  void save();

  fs::path file_;
  std::mutex mutex_;
  std::map<std::string, std::string> used_;
  std::map<std::string, std::string> unused_;
  bool has_changed_ = false;
  Clock::time_point saved_at_ = Clock::now();
};

}  // namespace judge
