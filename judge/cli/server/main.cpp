#include "judge/cli/process.hpp"
#include "judge/web/contest/server.hpp"
#include "judge/web/server.hpp"

// What `judge serve` and `receive` turn into, once they have checked the options. It is a program of its own
// because loading the server and its libraries would slow every other command.
int main(int argc, char** argv) {
  using namespace judge;
  return run_process([&] {
    const Strings arguments(argv + 1, argv + argc);
    if (arguments.size() == 8 && arguments[1] == "contest") {
      Sandbox sandbox(std::stoul(arguments[2]));
      web::serve_contest({arguments[3],
                          {arguments[4], std::stoi(arguments[0]), arguments[5] == "https"},
                          arguments[6],
                          arguments[7]},
                         sandbox);
      return Exit::success;
    }
    const bool receives = arguments.size() == 3 && arguments[1] == "receive";
    if (!receives && arguments.size() != 6) throw InputError("this program is started by judge serve");
    web::ServerOptions options;
    if (!arguments[0].empty()) options.port = std::stoi(arguments[0]);
    if (receives) {
      web::receive(options.port, arguments[2]);
      return Exit::success;
    }
    options.open_browser = arguments[2] == "open";
    options.renews_secret = arguments[5] == "renew";
    Sandbox sandbox(std::stoul(arguments[3]), arguments[4] != "unconfined");
    web::serve(options, sandbox);
    return Exit::success;
  });
}
