#include "judge/cli/process.hpp"
#include "judge/web/server.hpp"

// What `judge serve` turns into, once it has checked the options. It is a program of its own because
// loading the server and its libraries would slow every other command.
int main(int argc, char** argv) {
  using namespace judge;
  return run_process([&] {
    const Strings arguments(argv + 1, argv + argc);
    if (arguments.size() != 4) throw InputError("this program is started by judge serve");
    web::ServerOptions options;
    if (!arguments[0].empty()) options.port = std::stoi(arguments[0]);
    options.open_browser = arguments[1] == "open";
    Sandbox sandbox(std::stoul(arguments[2]), arguments[3] != "unconfined");
    web::serve(options, sandbox);
    return Exit::success;
  });
}
