#pragma once

#include "judge/model/contest/view.hpp"
#include "judge/report/json/json_values.hpp"

// The objects of the ICPC Contest API, in its version 2026-01.
namespace judge::api {

Json information();
Json contest(const ContestView& view);
Json state(const ContestView& view);
Json access(const ContestView& view);
Json account(const Visitor& visitor);
Json score_rows(const ContestView& view);
std::string scoreboard(const ContestView& view, std::string_view rows);  // around the text of those
Json submission(const ContestView& view, const Entry& entry);
Json judgement(const ContestView& view, const Entry& entry);  // which has a result
Json clarification(const ContestView& view, const Clarification& message);

// An endpoint that is a list of objects with ids.
struct Collection {
  enum class Kind { setting, history, summary };  // a history grows by an object at a time

  std::string_view name;
  Kind kind;
  std::string_view properties;
  void (*each)(const ContestView&, const std::function<void(const Json&)>&);
};
std::span<const Collection> collections();

// The API knows only the submissions of teams.
bool is_of_a_team(const ContestView& view, const Entry& entry);

}  // namespace judge::api
