#include "judge/cli/server/start.hpp"
#include "judge/cli/shared_options.hpp"

namespace judge {
namespace {

struct Options {
  std::string port;
  bool no_open = false;
  bool new_address = false;
  SandboxOptions sandbox;
};

Exit run(const Options& options) {
  start_server(
      options.port,
      {"serve", options.no_open ? "no-open" : "open", std::to_string(options.sandbox.make().cores()),
       options.sandbox.unconfined ? "unconfined" : "confined", options.new_address ? "renew" : "keep"});
}

}  // namespace

Command serve_command() {
  static Options options;
  return Command{"serve",
                 "Read problems, submit and see the history in a browser",
                 "judge serve",
                 {port_option(options.port),
                  {"--no-open", "Only print the address", &options.no_open},
                  {"--new-address", "Replace the secret in the address, so that the old one stops working",
                   &options.new_address}},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
