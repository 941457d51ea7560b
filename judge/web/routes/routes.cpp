#include "judge/web/routes/routes.hpp"

#include <algorithm>

#include "judge/problem/catalog.hpp"

namespace judge::web {

ProblemRef named_problem(const Request& request) {
  if (!std::ranges::contains(problem_ids(), request.subject))
    throw Refusal(404, "there is no problem " + quote(request.subject));
  return {.id = request.subject};
}

}  // namespace judge::web
