#pragma once

#include <string>

namespace judge {

// Where a contest is served.
struct ContestAddress {
  std::string host = "0.0.0.0";  // an IP address; this one means all of the machine's
  int port = 10443;
  bool is_secure = true;

  // From "HOST", "HOST:PORT", ":PORT" or "[::1]:PORT". It is secure unless the host is loopback. Throws
  // InputError.
  static ContestAddress parse(const std::string& text);

  bool is_loopback() const { return host.starts_with("127.") || host == "::1"; }
  std::string shown_host() const;  // by which other machines reach it
  std::string url() const;
};

}  // namespace judge
