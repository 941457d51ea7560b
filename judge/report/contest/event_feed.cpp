#include "judge/report/contest/event_feed.hpp"

#include <charconv>
#include <utility>

#include "judge/report/contest/api_json.hpp"

namespace judge {
namespace {

constexpr size_t piece_size = 64 * KiB;

std::string text_of(const Json& data) { return std::string(trim(dump(data))); }

// Ids are identifiers, which need no escapes.
std::string notification(std::string_view type, const std::string& id, std::string_view data,
                         const std::string& token = "") {
  return fmt::format(R"({{"type":"{}","id":{},"data":{}{}}})"
                     "\n",
                     type, id.empty() ? "null" : '"' + id + '"', data,
                     token.empty() ? "" : R"(,"token":")" + token + '"');
}

// A token is an epoch, a dash and a stamp.
std::int64_t stamp_in(std::string_view token) {
  std::int64_t stamp = 0;
  if (token.contains('-'))
    std::from_chars(token.data() + token.find('-') + 1, token.data() + token.size(), stamp);
  return stamp;
}

std::string epoch_of(const ContestView& view) {
  const Milestones past = view.milestones();
  return fmt::format("{}.{:d}{:d}", view.contest_stamp(), past.started.has_value(), past.thawed.has_value());
}

}  // namespace

bool EventFeed::can_go_on_from(std::string_view token, const ContestView& view) {
  return stamp_in(token) > view.rejudged_stamp();
}

std::string EventFeed::next(const ContestView& view) {
  const bool is_news = !view_ || view.stamp() != view_->stamp() || view.milestones() != view_->milestones();
  if (due_.empty() && is_news) catch_up(view);
  std::string lines;
  for (; !due_.empty() && lines.size() < piece_size; due_.pop_front()) lines += line_of(due_.front());
  return lines;
}

void EventFeed::add_if_changed(std::string_view type, const std::string& id, const std::string& data) {
  const size_t hash = std::hash<std::string>()(data);
  if (std::exchange(sent_[{std::string(type), id}], hash) != hash)
    due_.push_back({.text = notification(type, id, data)});
}

// Practice is left out, since a contest that has ended must not change.
std::vector<EventFeed::Due> EventFeed::history_since(
    std::int64_t stamp, std::set<std::pair<std::string, std::string>>& present) const {
  std::vector<Due> due;
  for (const Entry& entry : view_->entries()) {
    if (!api::is_of_a_team(*view_, entry) || !view_->rules().timetable.counts(entry.time)) continue;
    present.emplace("submissions", std::to_string(entry.id));
    if (entry.stamp > stamp) due.push_back({Due::Kind::submission, entry.stamp, entry.id});
    if (!entry.result) continue;
    present.emplace("judgements", std::to_string(entry.result->judging));
    if (entry.result_stamp > stamp) due.push_back({Due::Kind::judgement, entry.result_stamp, entry.id});
  }
  for (const Clarification& message : clarifications_) {
    present.emplace("clarifications", std::to_string(message.id));
    if (message.stamp > stamp) due.push_back({Due::Kind::clarification, message.stamp, message.id});
  }
  std::ranges::sort(due, {}, &Due::stamp);
  return due;
}

void EventFeed::catch_up(const ContestView& view) {
  const std::string epoch = epoch_of(view);
  const bool is_new_epoch = epoch != std::exchange(epoch_, epoch);
  std::int64_t seen = is_new_epoch ? 0 : view_->stamp();
  const std::string token = std::exchange(since_token_, "");
  if (token.starts_with(epoch + "-")) seen = stamp_in(token);
  view_ = view;
  clarifications_ = view.clarifications();

  std::set<std::pair<std::string, std::string>> present{{"contest", ""}, {"state", ""}};
  const auto add_all = [&](api::Collection::Kind kind) {
    for (const api::Collection& collection : api::collections()) {
      if (collection.kind != kind) continue;
      collection.each(view, [&](const Json& object) {
        present.emplace(collection.name, object["id"]);
        add_if_changed(collection.name, object["id"], text_of(object));
      });
    }
  };
  add_if_changed("contest", "", text_of(api::contest(view)));
  add_all(api::Collection::Kind::setting);
  if (seen > 0 && !token.empty()) due_.clear();  // the client had these before that token
  // That the updates have ended must be the last thing said.
  Json state = api::state(view);
  const std::string last_state = text_of(state);
  state["finalized"] = state["end_of_updates"] = nullptr;
  if (is_new_epoch || !view.is_final()) add_if_changed("state", "", text_of(state));
  const std::vector<Due> history = history_since(seen, present);
  // What was replaced goes first, and a judgement before the submission that it names.
  std::vector<Due> removals;
  const size_t before_history = due_.size();
  due_.append_range(history);
  add_all(api::Collection::Kind::summary);
  for (const std::string_view type : {"awards", "judgements", "submissions", "clarifications", "accounts",
                                      "teams", "problems", "languages"}) {
    for (auto sent = sent_.lower_bound({std::string(type), ""});
         sent != sent_.end() && sent->first.first == type;) {
      if (!present.contains(sent->first))
        removals.push_back({.text = notification(type, sent->first.second, "null")});
      sent = present.contains(sent->first) ? std::next(sent) : sent_.erase(sent);
    }
  }
  due_.insert_range(due_.begin() + static_cast<std::ptrdiff_t>(before_history), removals);
  for (const auto& key : present) sent_.try_emplace(key);
  add_if_changed("state", "", last_state);
}

std::string EventFeed::line_of(const Due& due) const {
  if (due.kind == Due::Kind::text) return due.text;
  const auto line = [&](std::string_view type, const Json& object) {
    return notification(type, object["id"], text_of(object), fmt::format("{}-{}", epoch_, due.stamp));
  };
  if (due.kind == Due::Kind::clarification)
    return line("clarifications", api::clarification(*view_, *with_id(clarifications_, due.id)));
  const Entry entry = *view_->entry(due.id);
  return due.kind == Due::Kind::submission ? line("submissions", api::submission(*view_, entry))
                                           : line("judgements", api::judgement(*view_, entry));
}

}  // namespace judge
