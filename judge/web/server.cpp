#include "judge/web/server.hpp"

#include <system_error>

#include "judge/report/terminal/style.hpp"
#include "judge/web/browser.hpp"
#include "judge/web/companion/companion.hpp"
#include "judge/web/companion/delivery.hpp"
#include "judge/web/http/guard.hpp"
#include "judge/web/http/listener.hpp"
#include "judge/web/http/secret.hpp"
#include "judge/web/routes/routes.hpp"
#include "judge/web/routes/static_files.hpp"

namespace judge::web {
namespace {

constexpr int usual_port = 10043;  // one that Competitive Companion sends to without being told

Listener listen_on(std::optional<int> chosen) {
  try {
    return Listener({.port = chosen.value_or(usual_port)});
  } catch (const std::system_error& error) {
    if (!chosen) return Listener(ListenOptions());
    throw InputError("cannot listen on port {}: {}; choose another with --port", *chosen,
                     error.code() == std::errc::address_in_use ? "it is in use" : error.code().message());
  }
}

Admission admit_companion(Guard& guard, const RequestHead& head, const KeepProblem& keep) {
  return {Lane::companion, [room = guard.reserve_for_companion(head), keep](const std::string& body) {
            return receive_problem(body, keep);
          }};
}

void mention_custom_port(Page& page, int port) {
  if (port != usual_port)
    page.line({{fmt::format("For Competitive Companion, add {} to its custom ports.", port), Tone::faint}});
}

Reply way_back() {
  Reply reply = asset("lost.html");
  reply.status = 403;
  reply.untrusted = true;  // which allows its own style, as it cannot fetch ours
  return reply;
}

Admission admit(Site& site, Guard& guard, RequestHead head) {
  const Guard::Entrance entrance = guard.admit(head);
  if (entrance == Guard::Entrance::redirect)
    return {Lane::pages, [&guard](const std::string& /*body*/) { return redirect(guard.home()); }};
  if (entrance == Guard::Entrance::lost)
    return {Lane::pages, [](const std::string& /*body*/) { return way_back(); }};
  if (entrance == Guard::Entrance::companion) return admit_companion(guard, head, import_message);
  head.path.erase(0, head.path.find('/', 1));
  const bool is_quick = head.method == "GET" || head.path.ends_with("/cancel");
  return {is_quick ? Lane::pages : Lane::judging,
          [&site, head](std::string body) { return route(site, head, std::move(body)); }};
}

void announce(const Guard& guard, int port) {
  print_raw(guard.url() + "\n");
  Page page(STDERR_FILENO);
  page.line({{"Keep this address to yourself: it lets its holder run code. Ctrl-C stops.", Tone::faint}});
  mention_custom_port(page, port);
  page.print();
}

}  // namespace

void serve(const ServerOptions& options, Sandbox& sandbox) {
  Store store;
  Listener listener = listen_on(options.port);
  Store for_jobs;
  JobQueue jobs(for_jobs, sandbox);
  Site site{store, sandbox, jobs};
  Guard guard(listener.port(), lasting_secret(options.renews_secret));
  announce(guard, listener.port());
  if (options.open_browser) open_in_browser(guard.ticket_url());
  listener.run([&](const RequestHead& head) { return admit(site, guard, head); });
}

void receive(std::optional<int> port, const fs::path& folder) {
  Delivery delivery(folder);
  Listener listener = listen_on(port);
  Guard guard(listener.port(), random_token());
  print_raw(guard.origin() + "/\n");
  Page page(STDERR_FILENO);
  page.line({{"Press Competitive Companion's button on a problem or a contest. Ctrl-C stops.", Tone::faint}});
  mention_custom_port(page, listener.port());
  page.print();
  listener.run([&](const RequestHead& head) {
    if (guard.admit(head) != Guard::Entrance::companion)
      throw Refusal(404, "only problems are received here");
    return admit_companion(guard, head, std::bind_front(&Delivery::deliver, &delivery));
  });
}

}  // namespace judge::web
