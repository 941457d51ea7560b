#include "judge/service/contest/ledger.hpp"

#include <ranges>

namespace judge {

Ledger::Ledger(ContestStore& store) : store_(store), state_(std::make_shared<const ContestState>()) {
  read_entries();
  change([&](ContestState& state) {
    state.clarifications = store_.clarifications();
    for (Clarification& message : state.clarifications) message.stamp = next_stamp();
    if (store_.was_rejudged()) state.rejudged_stamp = next_stamp();
  });
}

// A time and not a count, which would tell how much else has changed unseen.
std::int64_t Ledger::next_stamp() {
  return last_stamp_ = std::max<std::int64_t>(last_stamp_ + 1, time_now().time_since_epoch().count() * 1000);
}

void Ledger::change(const std::function<void(ContestState&)>& edit) {
  const std::lock_guard lock(changing_);
  auto next = std::make_shared<ContestState>(*state());
  edit(*next);
  next->stamp = next_stamp();
  state_ = std::move(next);
}

void Ledger::set_contest(Contest contest) {
  change([&](ContestState& state) {
    const auto outline = [](const Contest& each) {
      return std::tuple(
          each.timetable, each.rules, each.feedback, each.public_teams, each.teams.size(),
          each.problems | std::views::transform(&ContestProblem::id) | std::ranges::to<Strings>());
    };
    if (!state.contest || outline(*state.contest) != outline(contest)) state.contest_stamp = next_stamp();
    state.contest = std::make_shared<const Contest>(std::move(contest));
  });
}

void Ledger::set_faults(Strings faults) {
  change([&](ContestState& state) { state.faults = std::move(faults); });
}

void Ledger::read_entries(std::optional<std::int64_t> only) {
  change([&](ContestState& state) {
    const auto judging_of = [](const Entry& entry) { return entry.result ? entry.result->judging : 0; };
    for (Entry& stored : store_.entries(only)) {
      auto known = std::ranges::lower_bound(state.entries, stored.id, {}, &Entry::id);
      const bool is_new = known == state.entries.end() || known->id != stored.id;
      if (!is_new && judging_of(*known) == judging_of(stored)) continue;
      if (!is_new && known->result) state.rejudged_stamp = next_stamp();
      stored.stamp = is_new ? next_stamp() : known->stamp;
      stored.result_stamp = stored.result ? next_stamp() : 0;
      *(is_new ? state.entries.emplace(known) : known) = std::move(stored);
    }
  });
}

Clarification Ledger::add(Clarification message) {
  change([&](ContestState& state) {
    message.id = store_.add(message);
    message.stamp = next_stamp();
    state.clarifications.push_back(message);
  });
  return message;
}

}  // namespace judge
