#include "judge/web/http/listener.hpp"

#include <boost/asio/experimental/awaitable_operators.hpp>

#include "judge/model/error.hpp"
#include "judge/web/http/connection.hpp"

namespace judge::web {
namespace {

using namespace asio::experimental::awaitable_operators;

constexpr size_t most_connections_of_a_machine = 300;  // a class may be behind one address

// A new socket has room for this reply, so writing it does not wait.
void turn_away(tcp::socket& socket, size_t limit) {
  const Refusal full(503, fmt::format("the server has its limit of {} connections", limit));
  error_code gone;
  http::write(socket, response_of(error_reply(full), false), gone);
}

// People type an address without its "https://".
Admission to_https(const RequestHead& head) {
  if (head.method != "GET" || !head.wants_page) throw Refusal(400, "this server speaks HTTPS");
  return {Lane::pages,
          [host = head.host](const std::string& /*body*/) { return redirect("https://" + host + "/"); }};
}

asio::ssl::context secure_context(const Certificate& certificate) {
  asio::ssl::context context(asio::ssl::context::tls_server);
  SSL_CTX_set_min_proto_version(context.native_handle(), TLS1_2_VERSION);
  // Without this, OpenSSL would wait at the terminal for an encrypted key's passphrase.
  context.set_password_callback([](size_t /*size*/, int /*purpose*/) { return std::string(); });
  error_code error;
  if (context.use_certificate_chain(asio::buffer(certificate.chain), error))
    throw InputError("the certificate is not in PEM: {}", error.message());
  if (context.use_private_key(asio::buffer(certificate.key), asio::ssl::context::pem, error) ||
      SSL_CTX_check_private_key(context.native_handle()) != 1)
    throw InputError("the key is not in PEM, has a passphrase, or is not that of the certificate");
  return context;
}

}  // namespace

struct Listener::State {
  explicit State(const ListenOptions& options)
      : acceptor(context, tcp::endpoint(asio::ip::make_address(options.host), options.port)),
        most_connections(options.most_connections) {
    if (options.certificate) tls = secure_context(*options.certificate);
  }

  awaitable<void> serve(tcp::socket accepted, std::string address, const Admit& admit) {
    Machine& machine = machines[address];
    PlainStream socket(std::move(accepted));
    socket.socket().set_option(tcp::no_delay(true));
    if (tls && co_await starts_handshake(socket)) {
      SecureStream wire(socket, *tls);
      socket.expires_after(time_for_head);
      co_await wire.async_handshake(SecureStream::server, use_awaitable);
      Connection connection(wire, socket, lanes, address, machine);
      co_await connection.serve(admit);
    } else {
      Connection connection(socket, socket, lanes, address, machine);
      co_await connection.serve(tls ? redirect_all : admit);
    }
  }

  static awaitable<bool> starts_handshake(PlainStream& socket) {
    constexpr unsigned char handshake_record = 22;
    unsigned char first = 0;
    asio::steady_timer deadline(socket.get_executor(), time_for_head);
    co_await (
        socket.socket().async_receive(asio::buffer(&first, 1), tcp::socket::message_peek, without_throwing) ||
        deadline.async_wait(without_throwing));
    if (first == 0) throw boost::system::system_error(asio::error::timed_out);
    co_return first == handshake_record;
  }

  awaitable<void> accept(const Admit& admit) {
    for (tcp::endpoint peer;;) {
      auto [error, socket] = co_await acceptor.async_accept(peer, without_throwing);
      if (error) {
        co_await pause(100ms);  // until a descriptor is free
        continue;
      }
      const std::string address = replace_all(peer.address().to_string(), "::ffff:", "");
      const auto known = machines.find(address);
      if (connections == most_connections) {
        turn_away(socket, most_connections);
      } else if (known != machines.end() && known->second.connections == most_connections_of_a_machine &&
                 !is_own(address)) {
        turn_away(socket, most_connections_of_a_machine);
      } else {
        ++connections;
        ++machines[address].connections;
        asio::co_spawn(context, serve(std::move(socket), address, admit),
                       [this, address](const std::exception_ptr& /*how it ended*/) {
                         --connections;
                         if (--machines[address].connections == 0) machines.erase(address);
                       });
      }
    }
  }

  asio::io_context context;
  tcp::acceptor acceptor;
  size_t most_connections;
  std::optional<asio::ssl::context> tls;
  const Admit redirect_all = to_https;
  Lanes lanes;
  size_t connections = 0;
  std::map<std::string, Machine> machines;  // by address
};

Listener::Listener(const ListenOptions& options) try : state_(std::make_unique<State>(options)) {
} catch (const boost::system::system_error& error) {
  throw std::system_error(error.code().value(), std::generic_category());
}

Listener::~Listener() = default;

int Listener::port() const { return state_->acceptor.local_endpoint().port(); }

void Listener::run(const Admit& admit) {
  asio::co_spawn(state_->context, state_->accept(admit), [](const std::exception_ptr& failure) {
    if (failure) std::rethrow_exception(failure);
  });
  state_->context.run();
}

}  // namespace judge::web
