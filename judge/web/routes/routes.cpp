#include "judge/web/routes/routes.hpp"

#include <algorithm>
#include <ranges>

#include "judge/problem/catalog.hpp"
#include "judge/web/http/router.hpp"
#include "judge/web/routes/static_files.hpp"

namespace judge::web {

ProblemRef named_problem(const Request& request) {
  if (!std::ranges::contains(problem_ids(), request.subject))
    throw Refusal(404, "there is no problem " + quote(request.subject));
  return {.id = request.subject};
}

Reply route(Site& site, const RequestHead& head, std::string body) {
  static const std::vector<Route> routes =
      std::array{problem_routes(), submission_routes(), trying_routes(), class_routes()} | std::views::join |
      std::ranges::to<std::vector>();
  static const Router router(routes);
  Request request;
  if (const std::optional<size_t> index = router.match(head, request)) {
    static_cast<Form&>(request) = read_form(head, std::move(body));
    return routes[*index].handler(site, request);
  }
  if (head.method != "GET") throw Refusal(404, "nothing can be sent to this address");
  return asset(head.path == "/" ? "index.html" : decoded(head.path).substr(1));
}

}  // namespace judge::web
