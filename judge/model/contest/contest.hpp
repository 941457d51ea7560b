#pragma once

#include <algorithm>
#include <set>

#include "judge/model/contest/timetable.hpp"
#include "judge/model/package.hpp"
#include "judge/model/viewer.hpp"

namespace judge {

struct Team {
  std::string id;
  std::string name;
  bool hidden = false;  // from all but the jury
};

struct ContestProblem {
  std::string id;
  std::string label;
  std::string name;
  std::string color = {};
  std::string rgb = {};
  std::optional<Duration> time_limit = {};  // absent until it is derived
  std::shared_ptr<const Package> package = {};
};

struct ContestLanguage {
  std::string id;  // the ICPC's code, where this is the first row that has it
  std::string own_id;
  std::string name;
  Strings extensions;
};

// Who is asking. Each role may do all that the one before may, except that only a contestant has a team.
struct Visitor {
  enum class Role { guest, spectator, contestant, jury };

  Role role = Role::guest;
  std::string username = {};
  std::string name = {};
  std::string type = {};  // as accounts.yaml has it
  std::string team = {};
  std::string id = {};

  bool operator==(const Visitor&) const = default;
  bool is_jury() const { return role == Role::jury; }
  // What its submissions are recorded under. No team's id has a colon.
  std::string author() const { return role == Role::contestant ? team : "jury:" + username; }
};

// As it goes on a slip of paper.
struct NewAccount {
  std::string name;
  std::string username;
  std::string password;
};

// What a contest's folder says, but for its passwords.
struct Contest {
  enum class Rules { icpc, ioi };

  std::string id;
  std::string name;
  std::string formal_name;
  Timetable timetable;
  Rules rules = Rules::icpc;
  Minutes penalty{20};
  Viewer feedback = Viewer::entrant;  // on a contestant's own submissions
  int submissions_per_minute = 30;
  std::vector<ContestProblem> problems;
  std::vector<Team> teams;             // by name
  std::set<std::string> public_teams;  // the ids of those that are not hidden
  std::vector<ContestLanguage> languages;
  std::map<std::string, Visitor> accounts;  // by username
};

// Null if none has that id.
template <class Items>
const Items::value_type* with_id(const Items& items, const auto& id) {
  const auto found = std::ranges::find(items, id, &Items::value_type::id);
  return found == items.end() ? nullptr : &*found;
}

}  // namespace judge
