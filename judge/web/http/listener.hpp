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

// Speaks HTTP/1.1 on 127.0.0.1. A connection holds no thread, and their number, heads and time are bounded.
class Listener {
 public:
  explicit Listener(int port);  // 0 means any; throws std::system_error if it cannot be had
  ~Listener();

  int port() const;
  void run(const Admit& admit);  // until the process ends

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::web
