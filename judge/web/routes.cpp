#include "judge/web/routes.hpp"

#include <algorithm>

#include "judge/problem/catalog.hpp"
#include "judge/web/static_files.hpp"

namespace judge::web {
namespace {

// What the * stands for, if the path fits the pattern.
std::optional<std::string_view> match(std::string_view pattern, std::string_view path) {
  const size_t star = pattern.find('*');
  if (star == std::string_view::npos) return path == pattern ? std::optional("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::string_view subject = path.substr(star, path.find('/', star) - star);
  if (path.substr(star + subject.size()) != pattern.substr(star + 1)) return std::nullopt;
  return subject;
}

}  // namespace

Reply route(Site& site, Request request) {
  static const std::vector<Route> tables[] = {problem_routes(), submission_routes()};
  for (const std::vector<Route>& table : tables) {
    for (const Route& candidate : table) {
      const auto subject = match(candidate.pattern, request.path);
      if (!subject || candidate.method != request.method) continue;
      request.subject = *subject;
      return candidate.handler(site, request);
    }
  }
  if (request.method != "GET") throw Refusal(404, "nothing can be sent to this address");
  return asset(request.path.empty() ? "index.html" : request.path);
}

ProblemRef named_problem(const Request& request) {
  if (std::ranges::count(problem_ids(), request.subject) == 0)
    throw Refusal(404, fmt::format("there is no problem \"{}\"", request.subject));
  return {.id = request.subject};
}

}  // namespace judge::web
