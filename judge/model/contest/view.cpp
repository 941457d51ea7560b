#include "judge/model/contest/view.hpp"

namespace judge {

Milestones ContestView::milestones() const {
  const Timetable& times = rules().timetable;
  const auto if_past = [&](std::optional<Instant> time) { return time <= now_ ? time : std::nullopt; };
  return {if_past(times.start), if_past(times.freeze_start()), if_past(times.end()),
          times.has_thawed(now_) ? times.thaw : std::nullopt};
}

bool ContestView::is_final() const {
  const Timetable& times = rules().timetable;
  // How soon the last results come would tell something of them.
  if (!times.has_ended(now_) || times.late == Timetable::Late::count ||
      (times.is_frozen(now_) && !visitor_.is_jury()))
    return false;
  return std::ranges::all_of(state_->entries,
                             [&](const Entry& entry) { return entry.result || !times.counts(entry.time); });
}

std::span<const ContestProblem> ContestView::problems() const {
  return std::span(rules().problems).first(is_open() ? rules().problems.size() : 0);
}

std::vector<Team> ContestView::teams() const {
  std::vector<Team> teams = rules().teams;
  std::erase_if(teams, [&](const Team& team) {
    return team.hidden && !visitor_.is_jury() && team.id != visitor_.team;
  });
  return teams;
}

std::optional<Viewer> ContestView::viewer_of(const Entry& entry) const {
  if (visitor_.is_jury()) return Viewer::jury;
  const bool is_own = visitor_.role == Visitor::Role::contestant && entry.author == visitor_.team;
  return is_own && is_open() ? std::optional(rules().feedback) : std::nullopt;
}

std::optional<Entry> ContestView::shown(const Entry& entry) const {
  if (with_id(problems(), entry.problem) == nullptr) return std::nullopt;
  const std::optional<Viewer> viewer = viewer_of(entry);
  if (!viewer && (!rules().timetable.counts(entry.time) || !rules().public_teams.contains(entry.author)))
    return std::nullopt;
  Entry copy = entry;
  if (copy.result && viewer <= Viewer::entrant) copy.result->time.reset();
  if (!viewer && rules().timetable.hides_result(entry.time, now_)) {
    copy.result.reset();
    copy.result_stamp = 0;
  }
  return copy;
}

std::vector<Entry> ContestView::entries() const {
  std::vector<Entry> entries;
  for (const Entry& entry : state_->entries) {
    if (std::optional<Entry> copy = shown(entry)) entries.push_back(std::move(*copy));
  }
  return entries;
}

std::vector<Entry> ContestView::own_entries() const {
  std::vector<Entry> entries;
  for (const std::string author = visitor_.author(); const Entry& entry : state_->entries) {
    if (entry.author != author) continue;
    if (std::optional<Entry> copy = shown(entry)) entries.push_back(std::move(*copy));
  }
  return entries;
}

std::optional<Entry> ContestView::entry(std::int64_t id) const {
  const Entry* found = with_id(state_->entries, id);
  return found == nullptr ? std::nullopt : shown(*found);
}

bool ContestView::may_read(const Clarification& message) const {
  if (visitor_.is_jury()) return true;
  if (visitor_.role == Visitor::Role::guest || (!message.problem.empty() && !is_open())) return false;
  const std::string& team = message.from_team.empty() ? message.to_team : message.from_team;
  return team.empty() || team == visitor_.team;
}

std::vector<Clarification> ContestView::clarifications() const {
  std::vector<Clarification> messages;
  for (const Clarification& message : state_->clarifications) {
    if (!may_read(message)) continue;
    const Clarification* question =
        message.reply_to == 0 ? nullptr : with_id(state_->clarifications, message.reply_to);
    messages.push_back(message);
    if (question != nullptr && !may_read(*question)) messages.back().reply_to = 0;
  }
  return messages;
}

Strings ContestView::faults() const {
  if (!visitor_.is_jury()) return {};
  Strings faults = state_->faults;
  const auto is_unjudged = [](const Entry& entry) {
    return entry.result && entry.result->verdict == Verdict::JE;
  };
  if (const auto count = std::ranges::count_if(state_->entries, is_unjudged))
    faults.push_back("The judge failed on " + plural(count, "submission") +
                     ". Mend the cause, and rejudge those with a judge error.");
  return faults;
}

Scoreboard ContestView::scoreboard() const {
  Scoreboard board = make_scoreboard(rules(), visitor_.is_jury() ? entries() : as_public().entries());
  for (ScoreRow& row : board) row.cells.resize(problems().size());
  return board;
}

}  // namespace judge
