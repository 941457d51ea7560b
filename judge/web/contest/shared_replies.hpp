#pragma once

#include <functional>
#include <mutex>

#include "judge/model/contest/view.hpp"

namespace judge::web {

// Keeps a text that is the same for all but the jury, such as the scoreboard, until the contest changes.
class SharedReplies {
 public:
  struct Text {
    std::string text;
    std::string digest;
  };

  std::shared_ptr<const Text> get(const std::string& name, const ContestView& view,
                                  const std::function<std::string(const ContestView&)>& make);

 private:
  struct Kept {
    std::mutex making;  // so that those who ask at once wait for one
    std::int64_t stamp = 0;
    Milestones milestones;
    std::shared_ptr<const Text> text;
  };

  std::mutex mutex_;
  std::map<std::pair<std::string, bool>, Kept> kept_;
};

}  // namespace judge::web
