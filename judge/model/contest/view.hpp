#pragma once

#include <span>

#include "judge/model/contest/scoreboard.hpp"

namespace judge {

// All that has happened in a contest, at one moment. It never changes; the next moment has a new one.
struct ContestState {
  std::shared_ptr<const Contest> contest;
  std::vector<Entry> entries = {};  // by id, and likewise the clarifications
  std::vector<Clarification> clarifications = {};
  Strings faults = {};  // of the folder, for the jury to mend
  std::int64_t stamp = 0;
  std::int64_t contest_stamp = 0;   // of the last change to what may be seen
  std::int64_t rejudged_stamp = 0;  // no result has been replaced since
};

// Those that have come to pass.
struct Milestones {
  std::optional<Instant> started;
  std::optional<Instant> frozen;
  std::optional<Instant> ended;
  std::optional<Instant> thawed;

  auto operator<=>(const Milestones&) const = default;
};

// What one visitor may see of a contest at one time. No other code decides that, and pages get nothing else.
class ContestView {
 public:
  ContestView(std::shared_ptr<const ContestState> state, Visitor visitor, Instant now)
      : state_(std::move(state)), visitor_(std::move(visitor)), now_(now) {}

  const Visitor& visitor() const { return visitor_; }
  Instant now() const { return now_; }
  const Contest& rules() const { return *state_->contest; }  // its problems and teams are for the calls below
  Milestones milestones() const;
  bool is_final() const;  // it has ended, and all that counts is judged
  ContestView as_public() const { return {state_, {}, now_}; }

  // These are not for a page: they also change with what is hidden.
  std::int64_t stamp() const { return state_->stamp; }
  std::int64_t contest_stamp() const { return state_->contest_stamp; }
  std::int64_t rejudged_stamp() const { return state_->rejudged_stamp; }

  std::span<const ContestProblem> problems() const;
  std::vector<Team> teams() const;
  std::vector<Entry> entries() const;
  std::vector<Entry> own_entries() const;
  std::optional<Entry> entry(std::int64_t id) const;
  std::vector<Clarification> clarifications() const;
  Strings faults() const;
  Scoreboard scoreboard() const;  // the same for all but the jury

  // How much of its source and judging is shown. None, if it is another's.
  std::optional<Viewer> viewer_of(const Entry& entry) const;

 private:
  bool is_open() const { return visitor_.is_jury() || rules().timetable.has_started(now_); }
  std::optional<Entry> shown(const Entry& entry) const;
  bool may_read(const Clarification& message) const;

  std::shared_ptr<const ContestState> state_;
  Visitor visitor_;
  Instant now_;
};

}  // namespace judge
