#pragma once

#include <atomic>
#include <optional>
#include <string>

namespace judge::web {

// What is known of a request before its body is read.
struct RequestHead {
  std::string method;
  std::string path;
  std::string host;
  std::optional<std::string> origin;
  std::optional<std::string> length;
  bool encoded = false;  // chunked or compressed
};

// Decides who may use the server. The secret is the first part of every path. It is not a cookie,
// because a browser sends cookies to every port of localhost, whoever listens there.
class Guard {
 public:
  explicit Guard(int port);

  std::string url() const { return origin() + home(); }
  std::string home() const { return "/" + secret_ + "/"; }

  // Leads to the page once. It is for a browser's command line, which other users can read.
  std::string ticket_url() const { return origin() + "/" + ticket_; }

  enum class Entrance { page, redirect, companion };

  // Throws Refusal.
  Entrance admit(const RequestHead& head);

 private:
  std::string origin() const { return "http://127.0.0.1:" + port_; }
  bool is_own_host(const std::string& host) const;

  std::string port_;
  std::string secret_;
  std::string ticket_;
  std::atomic<bool> ticket_used_ = false;
};

}  // namespace judge::web
