#include "judge/web/server.hpp"

#include <httplib.h>

#include "judge/report/style.hpp"
#include "judge/web/browser.hpp"
#include "judge/web/companion.hpp"
#include "judge/web/guard.hpp"
#include "judge/web/routes.hpp"

namespace judge::web {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr int usual_port = 10043;  // one that Competitive Companion sends to without being told
constexpr size_t threads = 48;     // a submission holds one until its verdict

constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
constexpr const char* file_policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

RequestHead head_of(const httplib::Request& request) {
  const auto header = [&](const char* name) {
    return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
  };
  return {request.method,
          request.path,
          header("Host").value_or(""),
          header("Origin"),
          header("Content-Length"),
          header("Transfer-Encoding") || header("Content-Encoding")};
}

Request request_of(const httplib::Request& raw, const Guard& guard) {
  Request request{raw.method == "HEAD" ? "GET" : raw.method, raw.path.substr(guard.home().size())};
  request.fields.insert(raw.params.begin(), raw.params.end());
  for (const auto& [name, part] : raw.files) {
    if (name == "file") {
      request.files.push_back({part.filename, part.content});
    } else {
      request.fields[name] = part.content;
    }
  }
  return request;
}

// The status has gone out by now, so a failure becomes the last line.
void stream_to(httplib::DataSink& sink, const Stream& stream) {
  bool connected = true;
  const Send send = [&](std::string_view piece) {
    connected = connected && sink.write(piece.data(), piece.size());
  };
  try {
    stream(send);
  } catch (const std::exception& error) {
    send(error_reply(error).body);
  }
  sink.done();
}

void write_reply(Reply reply, httplib::Response& response) {
  response.status = reply.status;
  response.set_header("Content-Security-Policy", reply.untrusted ? file_policy : page_policy);
  if (!reply.stream) return response.set_content(reply.body, reply.type);
  response.set_chunked_content_provider(
      reply.type, [stream = std::move(reply.stream)](size_t /*offset*/, httplib::DataSink& sink) {
        stream_to(sink, stream);
        return true;
      });
}

// Over loopback, compressing a reply takes far longer than sending it, and the library has no other
// switch for that, or for ranges. Its request is not itself const.
void ask_for_plain_reply(const httplib::Request& request) {
  auto& changeable = const_cast<httplib::Request&>(request);
  changeable.headers.erase("Accept-Encoding");
  changeable.ranges.clear();
}

// Runs before the body is read.
httplib::Server::HandlerResponse screen(Guard& guard, const httplib::Request& request,
                                        httplib::Response& response) {
  ask_for_plain_reply(request);
  try {
    if (guard.admit(head_of(request)) != Guard::Entrance::redirect)
      return httplib::Server::HandlerResponse::Unhandled;
    response.set_redirect(guard.home());
  } catch (const std::exception& error) {
    write_reply(error_reply(error), response);
  }
  return httplib::Server::HandlerResponse::Handled;
}

void configure(httplib::Server& server) {
  server.new_task_queue = [] { return new httplib::ThreadPool(threads); };
  server.set_tcp_nodelay(true);
  // On a kept connection, the unread body of a refused request would be taken for the next request.
  server.set_keep_alive_max_count(1);
  server.set_default_headers({{"X-Content-Type-Options", "nosniff"},
                              {"Referrer-Policy", "same-origin"},
                              {"Cross-Origin-Resource-Policy", "same-origin"},
                              {"Cache-Control", "no-store"}});
}

int bind_port(httplib::Server& server, std::optional<int> chosen) {
  const int wanted = chosen.value_or(usual_port);
  if (wanted != 0) {
    if (server.bind_to_port(loopback, wanted)) return wanted;
    const std::string cause = errno == EADDRINUSE ? "it is in use" : std::generic_category().message(errno);
    if (chosen) throw InputError("cannot listen on port {}: {}; choose another with --port", wanted, cause);
  }
  const int port = server.bind_to_any_port(loopback);
  if (port < 0) throw_system_error("listen on " + std::string(loopback));
  return port;
}

int start_listening(httplib::Server& server, std::optional<int> chosen) {
  socket_t listener = -1;
  // The default option, SO_REUSEPORT, would let a second server take half of this one's requests.
  server.set_socket_options([&listener](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    listener = socket;
  });
  const int port = bind_port(server, chosen);
  server.set_socket_options(nullptr);
  // The library's queue holds five connections, and one that finds it full waits for a second.
  listen(listener, SOMAXCONN);
  return port;
}

void announce(const Guard& guard, int port) {
  print_raw(guard.url() + "\n");
  Page page(STDERR_FILENO);
  page.line({{"Keep this address to yourself: it lets its holder run code. Ctrl-C stops.", Tone::faint}});
  if (port != usual_port)
    page.line({{fmt::format("For Competitive Companion, add {} to its custom ports.", port), Tone::faint}});
  page.print();
}

}  // namespace

void serve(const ServerOptions& options, Sandbox& sandbox) {
  Store store;
  Site site{store, sandbox};
  httplib::Server server;
  configure(server);
  const int port = start_listening(server, options.port);
  Guard guard(port);

  const httplib::Server::Handler answer = [&](const httplib::Request& request, httplib::Response& response) {
    try {
      write_reply(
          request.path == "/" ? receive_problem(request.body) : route(site, request_of(request, guard)),
          response);
    } catch (const std::exception& error) {
      write_reply(error_reply(error), response);
    }
  };
  server.set_pre_routing_handler(std::bind_front(screen, std::ref(guard)));
  server.Get(".*", answer).Post(".*", answer);

  announce(guard, port);
  if (options.open_browser) open_in_browser(guard.ticket_url());
  if (!server.listen_after_bind()) throw_system_error("accept connections");
}

}  // namespace judge::web
