#include "judge/cli/shared_options.hpp"
#include "judge/os/folders.hpp"

namespace judge {
namespace {

struct Options {
  std::string port;
  bool no_open = false;
  SandboxOptions sandbox;
};

bool is_port(const std::string& text) {
  return text.size() <= 5 && text.find_first_not_of("0123456789") == std::string::npos &&
         std::stoi(text) <= UINT16_MAX;
}

// The arguments are those that server/main.cpp reads.
Exit run(const Options& options) {
  if (!options.port.empty() && !is_port(options.port)) throw InputError("--port must be from 0 to 65535");
  const std::string jobs = std::to_string(options.sandbox.make().cores());
  const fs::path server = library_folder() / "judge-serve";
  execl(server.c_str(), server.c_str(), options.port.c_str(), options.no_open ? "no-open" : "open",
        jobs.c_str(), options.sandbox.unconfined ? "unconfined" : "confined", nullptr);
  throw_system_error("start " + server.string());
}

}  // namespace

Command serve_command() {
  static Options options;
  return Command{
      "serve",
      "Read problems, submit and see the history in a browser",
      "judge serve",
      {{"--port N", "10043 by default, or any free port if that is taken; 0 means any", &options.port},
       {"--no-open", "Only print the address", &options.no_open}},
      [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
