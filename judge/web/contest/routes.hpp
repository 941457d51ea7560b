#pragma once

#include "judge/service/contest/live_contest.hpp"
#include "judge/web/contest/shared_replies.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {

// One request, from a visitor who may make it. Whatever is shown of the contest comes from `view`.
struct Call {
  LiveContest& contest;
  SharedReplies& shared;
  const RequestHead& head;
  const Request& request;
  const ContestView& view;

  // Those that the path names. Each throws Refusal, in the same way for one that is hidden as for none.
  const ContestProblem& problem() const;
  Record record() const;
};

struct ContestRoute {
  std::string_view method;
  std::string_view pattern;  // :contest stands for the contest's id
  Visitor::Role least_role;
  Reply (*handler)(const Call&);
  bool takes_files = false;
};

std::vector<ContestRoute> contest_api_routes();
std::vector<ContestRoute> contest_page_routes();
std::vector<ContestRoute> contest_jury_routes();

}  // namespace judge::web
