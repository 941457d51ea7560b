#pragma once

#include "judge/sandbox/sandbox.hpp"
#include "judge/service/contest/contest_address.hpp"

namespace judge::web {

struct ContestServerOptions {
  fs::path folder;
  ContestAddress address;
  fs::path certificate;  // both are empty for one of its own
  fs::path key;
};

// Prints the address that contestants open, and serves until the process ends.
void serve_contest(const ContestServerOptions& options, Sandbox& sandbox);

}  // namespace judge::web
