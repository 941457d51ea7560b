#include "judge/cli/server/start.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/service/contest/contest_address.hpp"

namespace judge {
namespace {

struct Options {
  std::string port;
  bool no_open = false;
  bool new_address = false;
  std::string contest;
  std::string listen;
  std::string certificate;
  std::string key;
  bool https = false;
  bool plain_http = false;
  SandboxOptions sandbox;
};

[[noreturn]] void start_contest(const Options& options) {
  if (options.sandbox.unconfined)
    throw InputError("a contest runs strangers' programs, so it cannot be --unconfined");
  if (options.certificate.empty() != options.key.empty())
    throw InputError("pass both --certificate and --key, or neither");
  const bool wants_https = options.https || !options.certificate.empty();
  if (wants_https && options.plain_http) throw InputError("pass --plain-http or ask for HTTPS, not both");
  const ContestAddress address = ContestAddress::parse(options.listen);
  start_server(options.port.empty() ? std::to_string(address.port) : options.port,
               {"contest", std::to_string(options.sandbox.make().cores()), options.contest, address.host,
                wants_https || (address.is_secure && !options.plain_http) ? "https" : "http",
                options.certificate, options.key});
}

Exit run(const Options& options) {
  if (!options.contest.empty()) start_contest(options);
  if (!(options.listen + options.certificate + options.key).empty() || options.https || options.plain_http)
    throw InputError("without --contest, the server is for you alone, and listens only on 127.0.0.1");
  start_server(
      options.port,
      {"serve", options.no_open ? "no-open" : "open", std::to_string(options.sandbox.make().cores()),
       options.sandbox.unconfined ? "unconfined" : "confined", options.new_address ? "renew" : "keep"});
}

}  // namespace

Command serve_command() {
  static Options options;
  return Command{
      "serve",
      "Work in a browser, or hold a contest on the local network",
      "judge serve",
      {port_option(options.port),
       {"--no-open", "Only print the address", &options.no_open},
       {"--new-address", "Replace the secret in the address, so that the old one stops working",
        &options.new_address},
       {"--contest FOLDER", "Serve that contest to the local network", &options.contest},
       {"--listen ADDRESS", "For a contest: an IP address and a port; all addresses and 10443 by default",
        &options.listen},
       {"--certificate FILE", "For a contest: a certificate in PEM, in place of one that the server makes",
        &options.certificate},
       {"--key FILE", "That certificate's key", &options.key},
       {"--https", "For a contest: HTTPS even on loopback", &options.https},
       {"--plain-http", "For a contest: no HTTPS even beyond loopback", &options.plain_http}},
      [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
