#pragma once

#include <memory>

#include "judge/web/http/http.hpp"

namespace judge::web {

// Each lane has threads of its own, so that one kind of request never waits for another.
enum class Lane { pages, judging, companion };

// How a request that may come in is answered, once its body has been read.
struct Admission {
  Lane lane;
  std::function<Reply(std::string body)> answer;
};

// Throws Refusal to leave the body unread. All connections share its thread, so it must not wait.
using Admit = std::function<Admission(const RequestHead&)>;

struct Certificate {
  std::string chain;  // both in PEM
  std::string key;
};

struct ListenOptions {
  std::string host = "127.0.0.1";               // an IP address
  int port = 0;                                 // 0 means any
  std::optional<Certificate> certificate = {};  // for HTTPS
  size_t most_connections = 1000;
};

// Speaks HTTP/1.1. A connection holds no thread, and their number, heads and time are bounded. Another
// machine gets only a share of the connections, and has only a few requests served at once.
class Listener {
 public:
  explicit Listener(const ListenOptions& options);  // throws std::system_error if the port cannot be had
  ~Listener();

  int port() const;
  void run(const Admit& admit);  // until the process ends

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::web
