#include "judge/web/contest/gate.hpp"

#include <array>
#include <ranges>
#include <utility>

#include "judge/model/task_type.hpp"
#include "judge/web/contest/credentials.hpp"
#include "judge/web/contest/json_form.hpp"
#include "judge/web/routes/static_files.hpp"

namespace judge::web {
namespace {

constexpr size_t longest_path = 1024;
constexpr Bytes largest_form = 64 * KiB;
constexpr Bytes room_for_large_uploads = 24 * MiB;

Reply refusal(int status, const std::string& message, std::map<std::string, std::string> headers = {}) {
  Reply reply = error_reply(ApiRefusal(status, message));
  reply.headers = std::move(headers);
  return reply;
}

void require_role(const ContestRoute& route, const Visitor& visitor) {
  if (visitor.role >= route.least_role) return;
  if (visitor.role == Visitor::Role::guest) throw ApiRefusal(401, "log in first");
  throw ApiRefusal(403, route.least_role == Visitor::Role::jury ? "only the jury may do that"
                                                                : "only a contestant may do that");
}

}  // namespace

Bytes largest_upload(const Contest& contest) {
  const auto takes_outputs = [](const ContestProblem& problem) {
    return problem.package->task->takes_outputs;
  };
  return std::ranges::any_of(contest.problems, takes_outputs) ? 16 * MiB : 2 * MiB;
}

Gate::Gate(LiveContest& contest, FolderWatch::Report report)
    : contest_(contest),
      report_(std::move(report)),
      routes_(
          std::from_range,
          std::array{contest_api_routes(), contest_page_routes(), contest_jury_routes()} | std::views::join),
      router_(routes_) {}

Admission Gate::admit(const RequestHead& head) {
  if (is_from_another_site(head)) throw ApiRefusal(403, "requests from other sites are refused");
  if (head.path.size() > longest_path || !head.path.starts_with('/'))
    throw ApiRefusal(414, "the address is too long, or is no path");
  Request request;
  std::optional<size_t> index;
  try {
    index = router_.match(head, request);
  } catch (const InputError& error) {
    throw ApiRefusal(400, error.what());
  }
  if (!index && (head.method != "GET" || head.length > 0))
    throw ApiRefusal(405, "nothing can be sent to this address");
  if (!index) {
    return {Lane::pages, [path = head.path](const std::string& /*body*/) {
              return asset(path == "/" ? "contest.html" : decoded(path).substr(1));
            }};
  }
  const ContestRoute& route = routes_[*index];
  const Bytes limit = route.takes_files ? largest_upload(contest_.view({}).rules()) : largest_form;
  if (std::cmp_greater(head.length, limit))
    throw ApiRefusal(413, "the request is larger than the limit of " + format_size(limit));
  // Checking a password takes a while, and so does writing to the disk.
  const bool is_quick = head.method == "GET" && head.authorization.empty();
  return {is_quick ? Lane::pages : Lane::judging,
          [this, &route, head, request = std::move(request), room = reserve_room(head)](std::string body) {
            return answer(route, head, request, std::move(body));
          }};
}

// A large body is read only from someone who is logged in, and who is sending no other.
std::shared_ptr<void> Gate::reserve_room(const RequestHead& head) {
  if (head.length <= largest_form) return nullptr;
  std::optional<std::string> user;
  try {
    user = username_of(head, Logins::Effort::quick);
  } catch (const TooOften& error) {
    throw ApiRefusal(429, error.what());
  }
  if (!user) throw ApiRefusal(401, "log in first");
  const std::lock_guard lock(mutex_);
  const auto size = static_cast<Bytes>(head.length);
  const Bytes taken = std::ranges::fold_left(large_uploads_ | std::views::values, size, std::plus());
  if (taken > room_for_large_uploads || !large_uploads_.emplace(*user, size).second)
    throw ApiRefusal(503, "too many large submissions are arriving at once; send this one again");
  return {nullptr, [this, user](void* /*nothing*/) {
            const std::lock_guard again(mutex_);
            large_uploads_.erase(*user);
          }};
}

std::optional<std::string> Gate::username_of(const RequestHead& head, Logins::Effort effort) {
  const std::optional<Credentials> given = basic_credentials(head);
  if (!given) return contest_.logins().user_of(session_token(head, contest_.view({}).rules().id));
  if (!contest_.logins().is_right(given->username, given->password, head.address, effort))
    throw ApiRefusal(401, "the username or the password is wrong");
  return given->username;
}

Reply Gate::answer(const ContestRoute& route, const RequestHead& head, Request request, std::string body) {
  const Instant received = time_now();
  bool is_jury = false;
  try {
    const ContestView view = contest_.view(username_of(head, Logins::Effort::whole), received);
    is_jury = view.visitor().is_jury();
    require_role(route, view.visitor());
    if (request.parts.contains("contest") && request.parts.at("contest") != view.rules().id)
      throw ApiRefusal(404, "there is no contest " + quote(request.parts.at("contest")));
    const bool is_json = lowercase(head.content_type).starts_with("application/json") && !body.empty();
    static_cast<Form&>(request) = read_form(head, is_json ? "" : std::exchange(body, ""));
    if (is_json) read_json_form(std::exchange(body, ""), request);
    return route.handler({contest_, shared_, head, request, view});
  } catch (const TooOften& error) {
    return refusal(
        429, error.what(),
        {{"Retry-After", std::to_string(std::chrono::ceil<std::chrono::seconds>(error.wait).count())}});
  } catch (const NotAllowed& error) {
    return refusal(403, error.what());
  } catch (const InputError& error) {
    return refusal(400, error.what());
  } catch (const Refusal& error) {
    // A browser would ask for the password in a box of its own, and then never forget it.
    const bool is_challenge = error.status == 401 && !head.is_from_script;
    if (is_challenge)
      return refusal(401, error.what(), {{"WWW-Authenticate", R"(Basic realm="judge", charset="UTF-8")"}});
    return refusal(error.status, error.what());
  } catch (const std::exception& error) {
    report_(error.what());
    return refusal(500, is_jury ? error.what() : "the judge failed; tell the jury");
  }
}

}  // namespace judge::web
