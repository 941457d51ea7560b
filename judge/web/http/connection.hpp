#pragma once

#include <fmt/core.h>
#include <poll.h>

#include <array>
#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/experimental/concurrent_channel.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/streambuf.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "judge/web/http/listener.hpp"

// One connection, from its first request to its last. Only listener.cpp includes this, as it is slow to
// compile.
namespace judge::web {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using boost::system::error_code;

constexpr size_t most_requests_of_a_machine = 8;
constexpr size_t most_feeds_of_a_machine = 8;
constexpr size_t longest_head = 32 * KiB;
constexpr auto time_for_head = 10s;
constexpr auto time_for_body = 120s;  // a request's, or a reply's
constexpr auto between_looks_at_a_feed = 200ms;
constexpr auto longest_silence = 20s;  // of a feed

constexpr const char* page_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
constexpr const char* file_policy = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

constexpr auto without_throwing = asio::as_tuple(use_awaitable);

using Parser = http::request_parser<http::string_body>;
using Response = http::response<http::string_body>;

class Lanes {
 public:
  asio::thread_pool& operator[](Lane lane) { return pools_.at(static_cast<size_t>(lane)); }

 private:
  using Pool = asio::thread_pool;
  // A submission holds a thread until its verdict. Problems are received one at a time.
  std::array<Pool, 3> pools_{Pool(16), Pool(48), Pool(1)};
};

// What one address is using. All of this is on the connections' thread.
struct Machine {
  size_t connections = 0;
  size_t requests = 0;
  size_t feeds = 0;
};

// Counts for as long as it exists.
class Counted {
 public:
  explicit Counted(size_t& count) : count_(++count) {}
  Counted(const Counted&) = delete;
  ~Counted() { --count_; }

 private:
  size_t& count_;
};

// This machine's own users, or a proxy that speaks for many.
inline bool is_own(const std::string& address) { return address == "127.0.0.1" || address == "::1"; }

inline RequestHead head_of(const Parser& parser) {
  const auto& request = parser.get();
  // Neither has a size that is known in advance, and browsers send neither.
  if (request.count(http::field::transfer_encoding) + request.count(http::field::content_encoding) > 0)
    throw Refusal(411, "send the body uncompressed, with a Content-Length");
  const std::string target = request.target();
  const size_t mark = target.find('?');
  RequestHead head{request.method() == http::verb::head ? "GET" : request.method_string(),
                   target.substr(0, mark),
                   mark == std::string::npos ? "" : target.substr(mark + 1),
                   request[http::field::host],
                   std::nullopt,
                   request[http::field::content_type],
                   parser.content_length().value_or(0)};
  if (request.count(http::field::origin) > 0) head.origin = request[http::field::origin];
  head.wants_page = request[http::field::accept].starts_with("text/html");
  head.cookies = request[http::field::cookie];
  head.is_from_script = request.count("X-Requested-With") > 0;
  head.authorization = request[http::field::authorization];
  return head;
}

inline Response response_of(Reply reply, bool keep_alive) {
  Response response;
  response.result(reply.status);
  response.keep_alive(keep_alive);
  response.set(http::field::content_type, reply.type);
  response.set(http::field::cache_control, "no-store");
  response.set("Content-Security-Policy", reply.untrusted ? file_policy : page_policy);
  response.set("Cross-Origin-Resource-Policy", "same-origin");
  response.set("Referrer-Policy", "same-origin");
  response.set("X-Content-Type-Options", "nosniff");
  for (const auto& [name, value] : reply.headers) response.set(name, value);
  response.body() = std::move(reply.body);
  response.prepare_payload();
  return response;
}

inline awaitable<Reply> answer(Admission admission, std::string body) {
  try {
    co_return admission.answer(std::move(body));
  } catch (const std::exception& error) {
    co_return error_reply(error);
  }
}

// Carries a stream from its thread to its connection. An error code marks the end.
using Pieces = asio::experimental::concurrent_channel<void(error_code, std::string)>;

// The status has gone out by now, so a failure becomes the last line.
inline void produce(const Stream& stream, Pieces& pieces) {
  const Send send = [&](std::string_view piece) {
    if (!piece.empty()) pieces.try_send(error_code(), std::string(piece));
  };
  try {
    stream(send);
  } catch (const std::exception& error) {
    send(error_reply(error).body);
  }
  pieces.try_send(error_code(asio::error::eof), std::string());
}

inline awaitable<std::optional<std::string>> next_piece(const Feed& feed) { co_return feed(); }

inline awaitable<void> pause(Duration time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(use_awaitable);
}

using PlainStream = boost::beast::tcp_stream;
using SecureStream = asio::ssl::stream<PlainStream&>;

// When the client leaves or its time runs out, an exception ends the connection.
template <class Wire>
class Connection {
 public:
  Connection(Wire& wire, PlainStream& socket, Lanes& lanes, const std::string& address, Machine& machine)
      : wire_(wire), socket_(socket), lanes_(lanes), address_(address), machine_(machine) {}

  awaitable<void> serve(const Admit& admit) {
    Reply refused;
    try {
      do {
        co_await exchange(admit);
      } while (keep_alive_);
      co_return;
    } catch (const Refusal& refusal) {
      refused = error_reply(refusal);
    }
    keep_alive_ = false;  // the unread body would be taken for the next request
    co_await write(std::move(refused));
    co_await discard_input();
  }

 private:
  awaitable<void> exchange(const Admit& admit) {
    Parser parser;
    co_await read_head(parser);
    RequestHead head = head_of(parser);
    head.address = address_;
    head.is_secure = std::is_same_v<Wire, SecureStream>;
    Admission admission = admit(head);
    while (machine_.requests >= most_requests_of_a_machine && !is_own(address_)) co_await pause(20ms);
    std::optional<Counted> request(machine_.requests);
    std::string body = co_await read_body(parser);
    asio::thread_pool& lane = lanes_[admission.lane];
    Reply reply = co_await asio::co_spawn(lane, answer(std::move(admission), std::move(body)), use_awaitable);
    if (reply.feed && wants_body_) {
      request.reset();
      co_await write_feed(std::move(reply), lane);
    } else if (reply.stream) {
      co_await write_stream(std::move(reply), lane);
    } else {
      co_await write(std::move(reply));
    }
  }

  // The bounded buffer takes the whole head first: Beast's own limit counts only what it has yet to parse.
  awaitable<void> read_head(Parser& parser) {
    wants_body_ = true;
    socket_.expires_after(time_for_head);
    auto [error, size] = co_await asio::async_read_until(wire_, input_, "\r\n\r\n", without_throwing);
    if (error == asio::error::not_found)
      throw Refusal(431, "the address and headers are larger than the limit of " + format_size(longest_head));
    if (error) throw boost::system::system_error(error);

    parser.header_limit(longest_head);
    parser.body_limit(UINT64_MAX);  // that is for `admit` to decide
    input_.consume(parser.put(input_.data(), error));
    if (error) throw Refusal(400, "the request is not valid HTTP: " + error.message());
    wants_body_ = parser.get().method() != http::verb::head;
    keep_alive_ = parser.keep_alive();
  }

  awaitable<std::string> read_body(Parser& parser) {
    socket_.expires_after(time_for_body);
    const bool waits = boost::beast::iequals(parser.get()[http::field::expect], "100-continue");
    parser.get().clear();  // many tiny headers take far more room than their text
    if (waits) {
      const Response go_on(http::status::continue_, 11);
      co_await http::async_write(wire_, go_on, use_awaitable);
    }
    if (!parser.is_done()) {
      input_.prepare(longest_head - input_.size());  // Beast reads as much as the buffer has room for
      co_await http::async_read(wire_, input_, parser, use_awaitable);
    }
    co_return std::move(parser.get().body());
  }

  awaitable<void> write(Reply reply) {
    Response response = response_of(std::move(reply), keep_alive_);
    if (!wants_body_) response.body().clear();
    socket_.expires_after(time_for_body);
    co_await http::async_write(wire_, std::as_const(response), use_awaitable);
  }

  // The stream runs to its end, whatever becomes of the connection.
  awaitable<void> write_stream(Reply reply, asio::thread_pool& lane) {
    const auto pieces = std::make_shared<Pieces>(socket_.get_executor(), SIZE_MAX);
    asio::post(lane, [stream = std::move(reply.stream), pieces] { produce(stream, *pieces); });

    co_await start_chunks(std::move(reply));
    for (;;) {
      const auto [ended, piece] = co_await pieces->async_receive(without_throwing);
      if (ended) break;
      co_await write_chunk(piece);
    }
    co_await write_chunk("");
  }

  awaitable<void> write_feed(Reply reply, asio::thread_pool& lane) {
    if (machine_.feeds >= most_feeds_of_a_machine && !is_own(address_))
      throw Refusal(429, fmt::format("one machine may have {} feeds open", most_feeds_of_a_machine));
    const Counted counted(machine_.feeds);
    const Feed feed = std::move(reply.feed);
    co_await start_chunks(std::move(reply));
    for (Duration silence{}; !has_left();) {
      const std::optional<std::string> piece = co_await asio::co_spawn(lane, next_piece(feed), use_awaitable);
      if (!piece) break;
      if (!piece->empty() || silence >= longest_silence) {
        co_await write_chunk(piece->empty() ? "\n" : std::string_view(*piece));
        silence = {};
      } else {
        co_await pause(between_looks_at_a_feed);
        silence += between_looks_at_a_feed;
      }
    }
    co_await write_chunk("");
  }

  bool has_left() {
    pollfd state{socket_.socket().native_handle(), POLLRDHUP, 0};
    return poll(&state, 1, 0) > 0;
  }

  awaitable<void> start_chunks(Reply reply) {
    Response response = response_of(std::move(reply), keep_alive_);
    response.content_length(boost::none);
    response.chunked(true);
    http::response_serializer<http::string_body> serializer(response);
    socket_.expires_after(time_for_body);
    co_await http::async_write_header(wire_, serializer, use_awaitable);
  }

  // An empty one is the last.
  awaitable<void> write_chunk(std::string_view piece) {
    socket_.expires_after(time_for_body);
    if (piece.empty()) {
      co_await asio::async_write(wire_, http::make_chunk_last(), use_awaitable);
    } else {
      co_await asio::async_write(wire_, http::make_chunk(asio::buffer(piece)), use_awaitable);
    }
  }

  // Closing on a client that is still sending would reset the connection before it has read the refusal.
  awaitable<void> discard_input() {
    socket_.socket().shutdown(tcp::socket::shutdown_send);
    socket_.expires_after(time_for_head);
    input_.consume(input_.size());
    for (;;) co_await socket_.async_read_some(input_.prepare(longest_head), use_awaitable);
  }

  Wire& wire_;
  PlainStream& socket_;  // beneath it
  Lanes& lanes_;
  const std::string& address_;
  Machine& machine_;
  asio::streambuf input_{longest_head};
  bool keep_alive_ = false;
  bool wants_body_ = true;
};

}  // namespace judge::web
