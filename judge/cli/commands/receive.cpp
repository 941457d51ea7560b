#include "judge/cli/server/start.hpp"

namespace judge {

Command receive_command() {
  static std::string folder = ".";
  static std::string port;
  return {"receive",
          "Put the problems that Competitive Companion sends in a folder, with your template",
          "judge receive",
          {{"[FOLDER]", "Where each gets a folder of its own; the current folder by default", &folder},
           port_option(port)},
          []() -> Exit { start_server(port, {"receive", folder}); }};
}

}  // namespace judge
