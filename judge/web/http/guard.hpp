#pragma once

#include <atomic>
#include <memory>

#include "judge/web/http/http.hpp"

namespace judge::web {

// Decides who may use the server. The secret is the first part of every path. It is not a cookie,
// because a browser sends cookies to every port of localhost, whoever listens there.
class Guard {
 public:
  Guard(int port, std::string secret);

  std::string origin() const { return "http://127.0.0.1:" + port_; }
  std::string url() const { return origin() + home(); }
  std::string home() const { return "/" + secret_ + "/"; }

  // Leads to the page once. It is for a browser's command line, which other users can read.
  std::string ticket_url() const { return origin() + "/" + ticket_; }

  enum class Entrance { page, redirect, companion, lost };  // the last is a person with a wrong address

  // Throws Refusal.
  Entrance admit(const RequestHead& head);

  // Messages without the secret share a fixed amount of memory. This holds one's share until the result
  // is destroyed, and throws Refusal if there is none left.
  std::shared_ptr<void> reserve_for_companion(const RequestHead& head);

 private:
  bool is_own_host(const std::string& host) const;

  std::string port_;
  std::string secret_;
  std::string ticket_;
  bool ticket_used_ = false;
  std::atomic<std::uint64_t> reserved_ = 0;
};

}  // namespace judge::web
