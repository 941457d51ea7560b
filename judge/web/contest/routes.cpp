#include "judge/web/contest/routes.hpp"

namespace judge::web {

const ContestProblem& Call::problem() const {
  const std::span<const ContestProblem> problems = view.problems();
  if (const ContestProblem* found = with_id(problems, request.subject)) return *found;
  throw Refusal(404, "there is no problem " + quote(request.subject));
}

Record Call::record() const {
  std::optional<Record> found = contest.record(view, whole_number(request.subject, "a submission's number"));
  if (!found) throw Refusal(404, "you have no submission " + request.subject);
  return std::move(*found);
}

}  // namespace judge::web
