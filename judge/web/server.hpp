#pragma once

#include <filesystem>
#include <optional>

#include "judge/sandbox/sandbox.hpp"

namespace judge::web {

struct ServerOptions {
  std::optional<int> port;  // 0 means any; if absent, the usual one, or any if that is taken
  bool open_browser = true;
  bool renews_secret = false;
};

// Prints its URL and serves until the process ends.
void serve(const ServerOptions& options, Sandbox& sandbox);

// Listens only to Competitive Companion, and writes its problems into the folder, until the process ends.
void receive(std::optional<int> port, const std::filesystem::path& folder);

}  // namespace judge::web
