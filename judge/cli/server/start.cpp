#include "judge/cli/server/start.hpp"

#include "judge/model/error.hpp"
#include "judge/os/folders.hpp"
#include "judge/sandbox/launcher.hpp"

namespace judge {

namespace {

bool is_port(const std::string& text) {
  return text.size() <= 5 && text.find_first_not_of("0123456789") == std::string::npos &&
         std::stoi(text) <= UINT16_MAX;
}

}  // namespace

Parameter port_option(std::string& port) {
  return {"--port N", "10043 by default, or any free port if that is taken; 0 means any", &port};
}

void start_server(const std::string& port, const Strings& arguments) {
  if (!port.empty() && !is_port(port)) throw InputError("--port must be from 0 to 65535");
  Strings command{library_folder() / "judge-serve", port};
  command.append_range(arguments);
  replace_process(command);
}

}  // namespace judge
