#pragma once

#include "db/store.hpp"
#include "judge/sandbox/sandbox.hpp"
#include "judge/service/job_queue.hpp"
#include "judge/web/http/http.hpp"

namespace judge::web {

// What all requests share.
struct Site {
  Store& store;  // for reading; a writer opens its own, so that no page waits for the disk
  Sandbox& sandbox;
  JobQueue& jobs;

  // For work that is no job, such as explaining. It is all one user's.
  Sandbox fair_share() const { return {sandbox, ""}; }
};

struct Route {
  std::string_view method;
  std::string_view pattern;  // :id stands for one part of the path
  Reply (*handler)(Site&, const Request&);
};

std::vector<Route> problem_routes();
std::vector<Route> submission_routes();
std::vector<Route> trying_routes();
std::vector<Route> class_routes();

// Answers from those, or else from the assets. The path is the part after the secret: "/api/history".
Reply route(Site& site, const RequestHead& head, std::string body);

// The problem that the path names. It is only ever an id, never a place on the disk.
ProblemRef named_problem(const Request& request);

}  // namespace judge::web
