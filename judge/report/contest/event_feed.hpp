#pragma once

#include <deque>

#include "judge/model/contest/view.hpp"

namespace judge {

// Turns what one client sees of a contest, from time to time, into the notifications of the Contest API.
class EventFeed {
 public:
  explicit EventFeed(std::string since_token = "") : since_token_(std::move(since_token)) {}

  // Not from before a rejudging: the feed could not tell which judgements to take back.
  static bool can_go_on_from(std::string_view token, const ContestView& view);

  // The next lines, a limited number at a time. Empty if nothing is new.
  std::string next(const ContestView& view);

 private:
  // Objects are named and not written out, so that a slow client holds little memory.
  struct Due {
    enum class Kind { text, submission, judgement, clarification };

    Kind kind = Kind::text;
    std::int64_t stamp = 0;
    std::int64_t id = 0;
    std::string text = {};
  };

  void catch_up(const ContestView& view);
  void add_if_changed(std::string_view type, const std::string& id, const std::string& data);
  std::vector<Due> history_since(std::int64_t stamp,
                                 std::set<std::pair<std::string, std::string>>& present) const;
  std::string line_of(const Due& due) const;

  std::string since_token_;
  std::optional<ContestView> view_;
  std::vector<Clarification> clarifications_;
  std::string epoch_;  // within one, objects only ever appear or get a higher stamp
  std::deque<Due> due_;
  std::map<std::pair<std::string, std::string>, size_t> sent_;  // by type and id: a hash of the data
};

}  // namespace judge
